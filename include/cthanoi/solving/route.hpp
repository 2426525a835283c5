// A shortest way between any two positions on three pegs.
#pragma once

#include <cstdint>
#include <optional>

#include "../counting/move_count.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move_range.hpp"
#include "../vocabulary/position.hpp"
#include "plan.hpp"
#include "task.hpp"
#include "walker.hpp"

namespace cthanoi {
namespace detail {

/// Disks larger than the largest misplaced one stay put. That one goes straight to its goal, or,
/// `twice`, by way of the third peg. One of the two ways is a shortest one.
struct crossing {
  int disk;  // 0 if none is misplaced.
  bool twice;
};

/// The shorter way; on a tie, the one that moves the disk once.
///
/// Each way's length is that of gathering the smaller disks and of scattering them. Those are
/// binary numbers, with a 1 for each disk that is not where the larger ones need it. Their
/// difference is taken from the top bit down, and past -1 or 3 no lower bit can change the answer.
CTHANOI_DETAIL_INLINE CTHANOI_MAY_REFUSE constexpr crossing shortest_crossing(
    const position& start, const position& goal) {
  if (pegs_needed(start, goal) > 3) error::routes_take_3_pegs_only();
  if (start.disks() != goal.disks()) error::start_and_goal_differ_in_number_of_disks();
  int disk = start.disks();
  while (disk > 0 && start.peg_of(disk) == goal.peg_of(disk)) --disk;
  if (disk == 0) return {0, false};
  peg gather_twice = goal.peg_of(disk), scatter_twice = start.peg_of(disk);
  peg gather_once = third_peg(gather_twice, scatter_twice), scatter_once = gather_once;
  const auto is_off = [](peg on, peg& needed) {
    return on == needed ? 0 : (needed = third_peg(on, needed), 1);
  };
  int saved = 0;
  for (int n = disk - 1; n > 0 && saved > -1 && saved < 3; --n) {
    const peg from = start.peg_of(n), to = goal.peg_of(n);
    saved = 2 * saved + is_off(from, gather_once) + is_off(to, scatter_once) -
            is_off(from, gather_twice) - is_off(to, scatter_twice) -
            1;  // Twice also carries the smaller disks across,
  }
  return {disk, saved > 1};  // and moves the large one again.
}

struct route_plan {
  position start;
  position goal;
  crossing largest{};

  constexpr void for_each_task(auto&& visit) const {
    const auto [disk, twice] = largest;
    if (disk == 0) return;
    const peg from = start.peg_of(disk);
    const peg to = goal.peg_of(disk);
    const peg spare = third_peg(from, to);
    gather(disk - 1, twice ? to : spare, visit);
    if (twice) {
      visit(single(disk, from, spare));
      visit(tower(disk - 1, to, from));
    }
    visit(single(disk, twice ? spare : from, to));
    scatter(disk - 1, twice ? from : spare, visit);
  }

  template <integer_like Index>
  [[nodiscard]] constexpr bounded<Index> length() const {
    bounded<Index> total{Index{0}, true};
    for_each_task([&](const task& next) { total += next.length<Index>(); });
    return total;
  }

 private:
  static constexpr task tower(int disks, peg from, peg to) {
    return {static_cast<std::uint8_t>(disks), 0, 3, from, to, third_peg(from, to)};
  }
  static constexpr task single(int disk, peg from, peg to) {
    return {1, static_cast<std::uint8_t>(disk - 1), 3, from, to, third_peg(from, to)};
  }

  /// Brings disks 1 to `disk` from where they start into a tower on one peg.
  constexpr void gather(int disk, peg on, auto& visit) const {
    if (disk == 0) return;
    const peg from = start.peg_of(disk);
    if (from == on) return gather(disk - 1, on, visit);
    gather(disk - 1, third_peg(from, on), visit);
    visit(single(disk, from, on));
    visit(tower(disk - 1, third_peg(from, on), on));
  }

  /// The reverse: deals a tower of disks 1 to `disk` out to their goals.
  constexpr void scatter(int disk, peg on, auto& visit) const {
    if (disk == 0) return;
    const peg to = goal.peg_of(disk);
    if (to == on) return scatter(disk - 1, on, visit);
    visit(tower(disk - 1, on, third_peg(on, to)));
    visit(single(disk, on, to));
    scatter(disk - 1, third_peg(on, to), visit);
  }
};

CTHANOI_MAY_REFUSE constexpr route_plan shortest_plan(const position& start, const position& goal) {
  return {start, goal, shortest_crossing(start, goal)};
}

}  // namespace detail

/// A shortest sequence of moves from `start` to `goal` on three pegs, as a lazy random-access
/// range. Their number must fit `Index`.
template <integer_like Index = std::uint64_t>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr detail::move_range<
    detail::walker<detail::route_plan, Index>>
route(const position& start, const position& goal) {
  const detail::route_plan plan = detail::shortest_plan(start, goal);
  return detail::move_range(detail::walker(plan, plan.length<Index>().or_error()));
}

/// The first move of `route(start, goal)`, for any number of disks, or nothing at the goal.
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::optional<disk_move> next_move(
    const position& start, const position& goal) {
  const auto [largest, twice] = detail::shortest_crossing(start, goal);
  if (largest == 0) return std::nullopt;
  disk_move move{largest, start.peg_of(largest), goal.peg_of(largest)};
  if (twice) move.to = detail::third_peg(move.from, move.to);
  for (int disk = largest - 1; disk > 0; --disk) {  // A smaller disk in the way must go first.
    const peg aside = detail::third_peg(move.from, move.to);
    if (start.peg_of(disk) != aside) move = {disk, start.peg_of(disk), aside};
  }
  return move;
}

/// Where the disks stand after the first `k` moves of `route<Index>(start, goal)`.
template <integer_like Index = std::uint64_t, integer_like K>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr position position_after(const position& start,
                                                                   const position& goal,
                                                                   const K& k) {
  const detail::route_plan plan = detail::shortest_plan(start, goal);
  static_cast<void>(plan.length<Index>().or_error());  // Refuses what `route<Index>` refuses.
  return detail::position_in(plan, start, k);
}

}  // namespace cthanoi
