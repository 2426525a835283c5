// The recursion itself. A *task* is to carry some disks from one peg to another. It is either one
// move, or a short list of smaller tasks, which are its *steps*. For example:
//
//     disks 1-3 from A to C  =  disks 1-2 from A to B,  disk 3 from A to C,  disks 1-2 from B to C
//
// There are only three cases, and together they are called the *grammar*. The tables of moves and
// the lazy solutions are all read off it.
//
//     no steps     One disk, which may go straight to its target.
//     three steps  Park the small disks, carry the rest, and bring the small ones back.
//     five steps   A *detour*, if the rules forbid the move from source to target. The largest disk
//                  makes two moves, and the small ones cross three times. A lone disk has two
//                  steps.
#pragma once

#include <cstdint>
#include <utility>

#include "../counting/bounded.hpp"
#include "../counting/four_pegs.hpp"
#include "../counting/move_count.hpp"
#include "../counting/restricted.hpp"
#include "../counting/tier.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"

namespace cthanoi::detail {

/// Hands out a puzzle's pegs in alphabetical order, leaving out its source and its target.
struct free_pegs {
  peg source{};
  peg target{};
  std::uint8_t next = 0;

  constexpr peg take() noexcept {
    while (static_cast<peg>(next) == source || static_cast<peg>(next) == target) ++next;
    return static_cast<peg>(next++);
  }
};

/// It is a valid template argument. Its numbers are bytes, so that it is cheap to copy.
struct task {
  // It carries the disks from `smaller + 1` to `smaller + disks`. The smaller ones are out of the
  // way.
  std::uint8_t disks = 0;
  std::uint8_t smaller = 0;

  std::uint8_t pegs = 3;  // How many pegs it may use: `from`, `to`, `spare`, and then `others`.
  peg from{};
  peg to{};
  peg spare{};
  free_pegs others{};
  move_set forbidden = 0;  // Empty without rules. A task with rules has three pegs.
  std::uint8_t level = 0;  // On four pegs, that of its tower: see four_pegs.hpp. Otherwise 0.

  /// How many steps this task has: none, if it is one move.
  [[nodiscard]] constexpr int steps() const noexcept {
    return forbidden != 0 && needs_detour() ? (disks > 1 ? 5 : 2) : (disks > 1 ? 3 : 0);
  }

  /// One of the steps, counted from 0.
  [[nodiscard]] CTHANOI_DETAIL_INLINE constexpr task step(int which) const noexcept {
    return forbidden != 0 && needs_detour() ? detour_step(which) : straight_step(which);
  }

  /// The usual three steps: park the small disks on the spare peg, carry the rest without that peg,
  /// and bring the small ones back on top. On three pegs the rest is the largest disk alone.
  [[nodiscard]] CTHANOI_DETAIL_INLINE constexpr task straight_step(int which) const noexcept {
    const auto parked =
        pegs == 4 ? four_pegs::split(disks, level) : static_cast<std::uint8_t>(split(disks, pegs));
    const auto lower = static_cast<std::uint8_t>(pegs == 4 ? level - 1 : 0);

    // Parking and bringing back are this task again, with fewer disks and the same pegs in other
    // roles.
    // clang-format off
    //                      disks   smaller  pegs  from   to     spare
    if (which == 0) return {parked, smaller, pegs, from,  spare, to,   others, forbidden, lower};
    if (which == 2) return {parked, smaller, pegs, spare, to,    from, others, forbidden, lower};
    // clang-format on

    // The rest get the next free peg as their spare. On three pegs there is no such peg, but then
    // this step is one move, and never uses its spare.
    free_pegs remaining = others;
    const peg next_spare = remaining.take();
    const auto rest = static_cast<std::uint8_t>(disks - parked);
    return {.disks = rest,
            .smaller = static_cast<std::uint8_t>(smaller + parked),
            .pegs = static_cast<std::uint8_t>(pegs - 1),
            .from = from,
            .to = to,
            .spare = next_spare,
            .others = remaining,
            .forbidden = forbidden,
            .level = level_for(rest, pegs - 1)};
  }

  /// Under rules: whether they forbid the move from this task's source to its target.
  [[nodiscard]] constexpr bool needs_detour() const noexcept {
    return (forbidden & move_bit(from, to)) != 0;
  }

  /// The steps of a detour. Under rules, a task with `smaller` above 0 is always a single move that
  /// they allow. So a task that needs a detour has `smaller` 0.
  ///
  ///     0  The small disks go to the target.
  ///     1  The largest goes to the spare peg.
  ///     2  The small disks go back to the source.
  ///     3  The largest goes on to the target.
  ///     4  The small disks go to the target again.
  [[nodiscard]] constexpr task detour_step(int which) const noexcept {
    const auto parked = static_cast<std::uint8_t>(disks - 1);
    if (parked == 0) which = which == 0 ? 1 : 3;  // A lone disk has only steps 1 and 3.
    if (which == 1) return {.disks = 1, .smaller = parked, .from = from, .to = spare, .spare = to};
    if (which == 3) return {.disks = 1, .smaller = parked, .from = spare, .to = to, .spare = from};
    return {.disks = parked,
            .from = which == 2 ? to : from,
            .to = which == 2 ? from : to,
            .spare = spare,
            .others = others,
            .forbidden = forbidden};
  }

  /// A task's *shape* is just as much of it as decides its length and the lengths of its steps.
  /// Tables store all tasks of one shape in one type. With no rules, the shape is the numbers of
  /// disks and pegs. Under rules it also matters which pegs, so it is the whole task.
  [[nodiscard]] constexpr task shape() const noexcept {
    return forbidden != 0 && steps() > 0 ? *this
                                         : task{.disks = disks, .pegs = pegs, .level = level};
  }

  /// The number of moves.
  template <integer_like Index>
  [[nodiscard]] CTHANOI_DETAIL_INLINE constexpr bounded<Index> length() const {
    if (forbidden != 0) return count_restricted<Index>(disks, from, to, forbidden);
    if (pegs != 4) return count_moves<Index>(disks, pegs);
    const std::uint32_t moves = four_pegs::length(disks, level);
    return fits<Index>(moves) ? bounded<Index>{static_cast<Index>(moves)}
                              : bounded<Index>{.fits = false};
  }

  /// Passes over this task if move `k`, counted from the task's first move, comes after it. Then it
  /// returns true, and `k` is counted from the end of the task.
  template <integer_like Index>
  CTHANOI_DETAIL_INLINE constexpr bool skip(Index& k) const {
    const bounded<Index> moves = length<Index>();
    if (!moves.fits || k < moves.value) return false;
    k = static_cast<Index>(k - moves.value);
    return true;
  }

  /// The `level` of a task that has so many disks and pegs.
  static constexpr std::uint8_t level_for(int disks, int pegs) noexcept {
    return pegs == 4 ? four_pegs::level_of(static_cast<unsigned>(disks)) : std::uint8_t{0};
  }
};

/// A template that takes `step_list<Step...>` can do something for each step, by expanding `Step`.
template <int... Step>
using step_list = std::integer_sequence<int, Step...>;

/// `step_list<0, 1, 2>` for a task of three steps, and `step_list<>` for one move.
template <task Task>
using steps_of = std::make_integer_sequence<int, Task.steps()>;

/// The whole task of a playable puzzle. If there is nothing to move, it has no disks.
CTHANOI_MAY_REFUSE constexpr task task_of(const puzzle& problem) {
  const int disks = problem.from == problem.to ? 0 : problem.disks;
  const move_set forbidden =
      problem.rules.restricts(problem.pegs) ? forbidden_moves(problem) : move_set{0};
  free_pegs others{.source = problem.from, .target = problem.to};
  const peg spare = others.take();
  return {.disks = static_cast<std::uint8_t>(disks),
          .pegs = static_cast<std::uint8_t>(problem.pegs),
          .from = problem.from,
          .to = problem.to,
          .spare = spare,
          .others = others,
          .forbidden = disks == 0 ? move_set{0} : forbidden,
          .level = task::level_for(disks, problem.pegs)};
}

/// The move of a task that has no steps.
constexpr disk_move move_of(const task& single) noexcept {
  return {trusted{}, single.smaller + 1U, single.from, single.to};
}

/// The task of moving one disk.
constexpr task single_move(int disk, peg from, peg to) noexcept {
  return {.disks = 1, .smaller = static_cast<std::uint8_t>(disk - 1), .from = from, .to = to};
}

}  // namespace cthanoi::detail
