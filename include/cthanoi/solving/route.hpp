// A shortest way between any two positions on three pegs.
#pragma once

#include <cstdint>
#include <optional>

#include "../counting/restricted.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/move_range.hpp"
#include "../vocabulary/position.hpp"
#include "crossing.hpp"
#include "plan.hpp"
#include "route_plan.hpp"
#include "walker.hpp"

namespace cthanoi {

/// A shortest sequence of moves from `start` to `goal` on three pegs, as a lazy random-access
/// range. Their number must fit `Index`.
template <integer_like Index = std::uint64_t>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr detail::planned_moves<detail::route_plan, Index> route(
    const position& start, const position& goal) {
  const detail::route_plan plan(start, goal);
  const Index length = plan.length<Index>().or_error();
  return detail::move_range(detail::walker(plan, length));
}

/// The first move of `route(start, goal)`, for any number of disks, or nothing at the goal.
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::optional<disk_move> next_move(
    const position& start, const position& goal) {
  const auto [largest, twice] = detail::shortest_crossing(start, goal);
  if (largest == 0) return std::nullopt;

  // We want to move the largest misplaced disk, which needs every smaller disk to be on the third
  // peg. If one is not, to move it there becomes the wanted move, and we go on down with that.
  disk_move wanted{largest, start.peg_of(largest), goal.peg_of(largest)};
  if (twice) wanted.to = detail::third_peg(wanted.from, wanted.to);
  for (int disk = largest - 1; disk > 0; --disk) {
    const peg aside = detail::third_peg(wanted.from, wanted.to);
    if (start.peg_of(disk) != aside) wanted = {disk, start.peg_of(disk), aside};
  }
  return wanted;
}

/// Where the disks stand after the first `k` moves of `route<Index>(start, goal)`. Like that, it
/// refuses a route whose length does not fit `Index`.
template <integer_like Index = std::uint64_t, integer_like K>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr position position_after(const position& start,
                                                                   const position& goal,
                                                                   const K& k) {
  const detail::route_plan plan(start, goal);
  if (!plan.length<Index>().fits) detail::error::move_count_does_not_fit_the_integer_type();
  return detail::position_in(plan, start, k);
}

}  // namespace cthanoi
