// The sum of a cost over all the moves of a solution.
//
// A walk gives that sum for any cost, even one that remembers the moves before, as the travel of an
// arm does. But no walk can finish 64 disks. The sum by towers can, and is right only for a cost
// with no memory. This header chooses between the two.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "../counting/move_count.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "cost.hpp"
#include "for_each_move.hpp"
#include "task.hpp"
#include "tower_costs.hpp"

namespace cthanoi {
namespace detail {

template <integer_like T>
CTHANOI_MAY_REFUSE constexpr T cost_by_walk(const task& whole, auto& cost) {
  T total{0};
  const auto add = [&](disk_move move) { detail::add_cost(total, detail::as_cost<T>(cost(move))); };
  detail::visit_task(whole, add);
  return total;
}

/// A plain function, or a lambda with no captures.
template <class Cost>
concept holds_nothing = !std::is_class_v<Cost> || std::is_empty_v<Cost>;

/// Such as a `mutable` lambda.
template <class Cost>
concept changes_itself = !holds_nothing<Cost> && !std::invocable<const Cost&, disk_move>;

/// Whether a solution on three pegs is summed by a walk.
template <class Cost>
CTHANOI_MAY_REFUSE constexpr bool needs_a_walk(const puzzle& problem) {
  if constexpr (changes_itself<Cost>) {
    if (!has_at_most(0xFFFF'FFFF, problem)) error::a_cost_with_memory_needs_a_shorter_solution();
    return true;
  } else if (std::is_constant_evaluated()) {
    // No global variable can change here, so a cost that holds nothing has nowhere to remember.
    return !holds_nothing<Cost> && has_at_most(1023, problem);
  } else {
    // Its type cannot show whether it remembers, so walk whatever takes only milliseconds.
    return has_at_most(1'048'575, problem);
  }
}

/// Sums the opening of a solution in both ways. If they differ, the cost has a memory.
template <integer_like T, class Cost>
CTHANOI_MAY_REFUSE constexpr void require_no_memory(const task& whole, Cost& cost) {
  if (std::is_constant_evaluated() && holds_nothing<Cost>) return;
  task opening = whole;
  while (opening.disks > 6) opening = opening.step(0);
  const T walked = detail::cost_by_walk<T>(opening, cost);
  const T by_towers = detail::cost_by_towers<T>(opening, cost);
  if (walked != by_towers) error::a_cost_with_memory_needs_a_shorter_solution();
}

}  // namespace detail

/// The sum of `cost(move)` over the moves of `solution(problem)`, exact in `T`, or else an error.
template <integer_like T = std::uint64_t, detail::cost_function Cost>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr T move_cost(const puzzle& problem, Cost&& cost) {
  detail::require_playable(problem);
  const detail::task whole = detail::task_of(problem);
  if (whole.disks == 0) return T{0};

  if (whole.pegs > 3 || detail::needs_a_walk<std::remove_cvref_t<Cost>>(problem)) {
    return detail::cost_by_walk<T>(whole, cost);
  }
  detail::require_no_memory<T>(whole, cost);
  return detail::cost_by_towers<T>(whole, cost);
}

}  // namespace cthanoi
