// From a position back to the number of moves that lead to it.
//
// This is a descent too, but it is the position that says which step to enter, and the moves of
// the steps that it passes are added up.
#pragma once

#include <cstdint>
#include <optional>

#include "../counting/bounded.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "task.hpp"

namespace cthanoi {
namespace detail {

/// Whether disks `first` to `last` are all on one peg.
constexpr bool all_on(const position& where, int first, int last, peg on) {
  while (last >= first && where.peg_of(last) == on) --last;
  return last < first;
}

/// A single move cannot be under way unless its disk is on its source or its target. That tells the
/// two moves of a detour apart. A longer task may take its disks anywhere, so this never rules one
/// out.
constexpr bool is_ruled_out(const task& step, const position& where) {
  if (step.steps() > 0) return false;
  const peg on = where.peg_of(step.smaller + 1);
  return on != step.from && on != step.to;
}

/// The step of `parent` that could pass through a position, or a task with no disks if none could.
/// The lengths of the steps before it are added to `moves`.
///
/// Each step carries either the parent's small disks or its large ones. It can be under way only if
/// the other group is waiting where the steps before it left that group. In a lone disk's detour,
/// that disk counts as the small group and the large one is empty.
///
/// Two steps can both match, but only at the position where one ends and the next begins. Either
/// then gives the same count, so the first is taken.
template <integer_like Index>
constexpr task step_under_way(const task& parent, const position& where, bounded<Index>& moves) {
  const int first_small = parent.smaller + 1;
  const int first_large = first_small + parent.step(0).disks;
  const int last_large = parent.smaller + parent.disks;
  peg small_are_on = parent.from;
  peg large_are_on = parent.from;

  for (int which = 0; which < parent.steps(); ++which) {
    const task step = parent.step(which);
    const bool carries_small = step.smaller == parent.smaller;
    const bool others_wait = carries_small
                                 ? all_on(where, first_large, last_large, large_are_on)
                                 : all_on(where, first_small, first_large - 1, small_are_on);
    if (others_wait && !is_ruled_out(step, where)) return step;

    moves += step.length<Index>();
    if (carries_small)
      small_are_on = step.to;
    else
      large_are_on = step.to;
  }
  return {};
}

}  // namespace detail

/// The k for which `position_after(problem, k) == where`, or nothing if the solution does not pass
/// through that position. Only k need fit `Index`.
template <integer_like Index = std::uint64_t>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::optional<Index> find_position(
    const puzzle& problem, const position& where) {
  detail::require_playable(problem);
  if (where.disks() != problem.disks) {
    detail::error::position_and_puzzle_differ_in_number_of_disks();
  }
  if (detail::pegs_needed(where) > problem.pegs) detail::error::no_such_peg();
  detail::task here = detail::task_of(problem);
  // The descent ends at a move, so it cannot answer for a puzzle that has none.
  if (where == position::tower(problem.disks, problem.from)) return Index{0};

  detail::bounded<Index> moves;
  while (here.steps() > 0) here = detail::step_under_way(here, where, moves);
  if (here.disks == 0 || detail::is_ruled_out(here, where)) return std::nullopt;

  // One move is left, and the position is just before it or just after it.
  const bool is_made = where.peg_of(here.smaller + 1) == here.to;
  if (is_made) moves += {Index{1}};
  return moves.or_error();
}

}  // namespace cthanoi
