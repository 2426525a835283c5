// The recursion itself. A solution is a grammar: a task is one move, or a short list of smaller
// tasks. Every sequence and table in the library is read off it.
#pragma once

#include <cstdint>

#include "../counting/move_count.hpp"
#include "../counting/restricted.hpp"
#include "../counting/tier.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"

namespace cthanoi::detail {

/// The peg that is neither of two different ones among the first three.
constexpr peg third_peg(peg one, peg other) noexcept {
  return static_cast<peg>(3 - index_of(one) - index_of(other));
}

/// The puzzle's pegs other than its source and target, taken in alphabetical order.
struct free_pegs {
  peg source{};
  peg target{};
  std::uint8_t next = 0;

  constexpr peg take() noexcept {
    while (next == index_of(source) || next == index_of(target)) ++next;
    return static_cast<peg>(next++);
  }
};

/// Lengths and splits on four pegs, where sequences are long enough to want them in one load.
struct four_peg_table {
  std::uint32_t moves[max_disks + 1]{};
  std::uint8_t parked[max_disks + 1]{};

  constexpr four_peg_table() {
    for_each_disk(max_disks, 4, [this](int n, const tier& current) {
      moves[n] = moves[n - 1] + (std::uint32_t{1} << current.level);
      parked[n] = static_cast<std::uint8_t>(current.split(n));
    });
  }
};

inline constexpr four_peg_table on_four_pegs;

/// Carry a tower from one peg to another. It is a valid template argument.
struct task {
  std::uint8_t disks = 0;
  std::uint8_t smaller = 0;  // This many smaller disks are parked out of the way.
  std::uint8_t pegs = 3;     // How many pegs may be used: the next three, and the rest `others`.
  peg from{};
  peg to{};
  peg spare{};
  free_pegs others{};
  move_set forbidden = 0;  // Only on three pegs.

  /// Whether the rules forbid the move from source to target.
  [[nodiscard]] constexpr bool detours() const noexcept {
    return (forbidden >> move_bit(from, to) & 1) != 0;
  }

  /// How many smaller tasks this one is made of: none, if it is one move.
  [[nodiscard]] constexpr int steps() const noexcept {
    return forbidden != 0 && detours() ? (disks > 1 ? 5 : 2) : (disks > 1 ? 3 : 0);
  }

  [[nodiscard]] CTHANOI_DETAIL_INLINE constexpr task step(int which) const noexcept {
    return forbidden != 0 && detours() ? detour_step(which) : straight_step(which);
  }

  /// Park the small disks on the spare peg, carry the rest without that peg, and bring the small
  /// ones back on top. On three pegs the rest is the largest disk alone.
  [[nodiscard]] CTHANOI_DETAIL_INLINE constexpr task straight_step(int which) const noexcept {
    const auto parked =
        pegs == 4 ? on_four_pegs.parked[disks] : static_cast<std::uint8_t>(split(disks, pegs));
    if (which == 0) return {parked, smaller, pegs, from, spare, to, others, forbidden};
    if (which == 2) return {parked, smaller, pegs, spare, to, from, others, forbidden};
    task rest = *this;
    rest.disks -= parked, rest.smaller += parked, --rest.pegs, rest.spare = rest.others.take();
    return rest;
  }

  /// The largest disk stops on the spare peg. Around its two moves the small ones, if there are
  /// any, go across, back, and across again.
  [[nodiscard]] constexpr task detour_step(int which) const noexcept {
    const auto parked = static_cast<std::uint8_t>(disks - 1);
    if (parked == 0) which = 2 * which + 1;
    if (which == 1) return {1, parked, 3, from, spare, to};
    if (which == 3) return {1, parked, 3, spare, to, from};
    return {parked, 0, 3, which == 2 ? to : from, which == 2 ? from : to, spare, others, forbidden};
  }

  /// A task that is as long as this one, and whose steps are as long as its steps.
  [[nodiscard]] constexpr task shape() const noexcept {
    return forbidden != 0 && steps() > 0 ? *this : task{disks, 0, pegs};
  }

  template <integer_like Index>
  [[nodiscard]] CTHANOI_DETAIL_INLINE constexpr bounded<Index> length() const {
    if (pegs != 4) {
      return forbidden == 0 ? count_moves<Index>(disks, pegs)
                            : count_restricted<Index>(disks, from, to, forbidden);
    }
    const std::uint32_t moves = on_four_pegs.moves[disks];
    return fits<Index>(moves) ? bounded<Index>{static_cast<Index>(moves), true} : bounded<Index>{};
  }

  /// If move `k`, counted from this task's first, comes after the task: takes the task's length
  /// off `k` and returns true.
  template <integer_like Index>
  CTHANOI_DETAIL_INLINE constexpr bool skip(Index& k) const {
    const bounded<Index> moves = length<Index>();
    if (!moves.fits || k < moves.value) return false;
    return k = static_cast<Index>(k - moves.value), true;
  }
};

/// The task of a puzzle that is playable.
CTHANOI_MAY_REFUSE constexpr task task_of(const puzzle& problem) {
  task whole{
      .disks = static_cast<std::uint8_t>(problem.from == problem.to ? 0 : problem.disks),
      .pegs = static_cast<std::uint8_t>(problem.pegs),
      .from = problem.from,
      .to = problem.to,
      .others = {problem.from, problem.to},
      .forbidden = problem.rules.restricts(problem.pegs) ? forbidden_moves(problem) : move_set{0}};
  whole.spare = whole.others.take();
  if (whole.disks == 0) whole.forbidden = 0;
  return whole;
}

}  // namespace cthanoi::detail
