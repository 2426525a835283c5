// The solution of a puzzle, with nothing stored.
#pragma once

#include <cstdint>

#include "../counting/move_count.hpp"
#include "../vocabulary/braced_puzzle.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move_range.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "plan.hpp"
#include "task.hpp"
#include "walker.hpp"

namespace cthanoi {
namespace detail {

/// The `plan` of a puzzle.
struct tower_plan {
  task whole;

  constexpr void for_each_task(auto&& visit) const { visit(whole); }
};

}  // namespace detail

/// The moves of `moves_of<problem>` as a lazy random-access range, for a puzzle that is known late
/// or too large to store. Their number must fit `Index`.
template <integer_like Index = std::uint64_t, detail::puzzle_like Puzzle = detail::braced_puzzle>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr detail::planned_moves<detail::tower_plan, Index>
solution(const Puzzle& given) {
  const puzzle& problem = given;
  detail::require_playable(problem);
  const detail::tower_plan plan{detail::task_of(problem)};
  return detail::move_range(detail::walker(plan, move_count<Index>(problem)));
}

/// Where the disks stand after the first `k` moves of `solution(problem)`, found without walking.
/// `k` may have any integer type, and only `k` need fit it.
template <integer_like Index>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr position position_after(const puzzle& problem,
                                                                   const Index& k) {
  const position start = detail::tower_of(problem, problem.from);
  const detail::tower_plan plan{detail::task_of(problem)};
  return detail::position_in(plan, start, k);
}

}  // namespace cthanoi
