// The cost of a solution on three pegs with no walk, if the cost of a move depends on it alone.
//
// A tower of one height can go between only six pairs of pegs, and its cost is that of its steps:
// one or two moves of its largest disk, and some towers that are one disk lower. So the costs are
// worked out from the lowest towers up.
#pragma once

#include <cstdint>

#include "../counting/restricted.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "cost.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// Calls `visit(step, is_largest)` for each step of a tower on three pegs. A step is a move of the
/// largest disk, or else a tower of all the others. A lone move is its own one step.
constexpr void for_each_step(int disks, peg_move ends, move_set forbidden, auto visit) {
  const task tower{.disks = static_cast<std::uint8_t>(disks),
                   .from = ends.from,
                   .to = ends.to,
                   .spare = third_peg(ends.from, ends.to),
                   .forbidden = forbidden};
  const int steps = tower.steps();
  if (steps == 0) visit(tower, /*is_largest=*/true);
  for (int which = 0; which < steps; ++which) {
    const task step = tower.step(which);
    visit(step, /*is_largest=*/step.smaller + step.disks == disks);
  }
}

/// Which towers of each height a solution carries. No other is given a cost, so the user's function
/// sees only moves that are made, and no sum that is not needed can overflow.
struct towers_in_use {
  move_set of_height[max_disks + 1]{};

  constexpr explicit towers_in_use(const task& whole) {
    of_height[whole.disks] = static_cast<move_set>(move_bit(whole.from, whole.to));
    for (int disks = whole.disks; disks > 1; --disks) {
      unsigned lower = 0;
      for (const peg_move ends : moves_among_three_pegs) {
        if (!has(disks, ends)) continue;
        detail::for_each_step(disks, ends, whole.forbidden, [&](const task& step, bool is_largest) {
          if (!is_largest) lower |= move_bit(step.from, step.to);
        });
      }
      of_height[disks - 1] = static_cast<move_set>(lower);
    }
  }

  [[nodiscard]] constexpr bool has(int disks, peg_move ends) const noexcept {
    return (of_height[disks] & move_bit(ends.from, ends.to)) != 0;
  }
};

/// The cost of a tower of one height, between each pair of pegs.
template <integer_like T>
struct tower_costs {
  T between[3][3]{};
};

template <integer_like T>
CTHANOI_MAY_REFUSE constexpr T cost_by_towers(const task& whole, auto& cost) {
  const towers_in_use in_use(whole);
  tower_costs<T> lower;
  for (int disks = 1; disks <= whole.disks; ++disks) {
    tower_costs<T> these;
    for (const peg_move ends : moves_among_three_pegs) {
      if (!in_use.has(disks, ends)) continue;
      T& total = these.between[index_of(ends.from)][index_of(ends.to)];
      detail::for_each_step(disks, ends, whole.forbidden, [&](const task& step, bool is_largest) {
        if (is_largest) {
          detail::add_cost(total, detail::as_cost<T>(cost(disk_move{disks, step.from, step.to})));
        } else {
          detail::add_cost(total, lower.between[index_of(step.from)][index_of(step.to)]);
        }
      });
    }
    lower = these;
  }
  return lower.between[index_of(whole.from)][index_of(whole.to)];
}

}  // namespace cthanoi::detail
