// A shortest way between any two positions on three pegs.
#pragma once

#include <cstdint>

#include "../counting/move_count.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/position.hpp"
#include "move_range.hpp"
#include "plan.hpp"
#include "task.hpp"
#include "walker.hpp"

namespace cthanoi {
namespace detail {

/// Disks larger than the largest misplaced one stay put. That one goes straight to its goal, or,
/// `twice`, by way of the third peg. One of the two plans is a shortest one.
struct route_plan {
  position start;
  position goal;
  bool twice = false;

  constexpr void for_each_task(auto&& visit) const {
    int disk = start.disks();
    while (disk > 0 && start.peg_of(disk) == goal.peg_of(disk)) --disk;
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

  template <integer Index>
  [[nodiscard]] constexpr bounded<Index> length() const {
    bounded<Index> total{Index{0}, true};
    for_each_task([&](const task& next) {
      const bounded<Index> moves = next.length<Index>();
      total.fits = total.fits && moves.fits && sum_fits(total.value, moves.value);
      if (total.fits) total.value = static_cast<Index>(total.value + moves.value);
    });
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

/// The shorter of the two plans; on a tie, the one that moves the large disk once.
template <integer Index>
constexpr route_plan shortest_plan(const position& start, const position& goal) {
  if (pegs_needed(start, goal) > 3) error::routes_take_3_pegs_only();
  require_playable(start, goal, 3);
  const bounded<Index> once = route_plan{start, goal, false}.length<Index>();
  const bounded<Index> twice = route_plan{start, goal, true}.length<Index>();
  return {start, goal, twice.fits && (!once.fits || twice.value < once.value)};
}

}  // namespace detail

/// A shortest sequence of moves from `start` to `goal` on three pegs, as a lazy random-access
/// range. Their number must fit `Index`.
template <detail::integer Index = std::uint64_t>
[[nodiscard]] constexpr detail::move_range<detail::walker<detail::route_plan, Index>> route(
    const position& start, const position& goal) {
  const detail::route_plan plan = detail::shortest_plan<Index>(start, goal);
  return detail::move_range(detail::walker(plan, plan.length<Index>().or_error()));
}

/// Where the disks stand after the first `k` moves of `route<Index>(start, goal)`.
template <detail::integer Index = std::uint64_t, detail::integer K>
[[nodiscard]] constexpr position position_after(const position& start, const position& goal,
                                                const K& k) {
  const detail::route_plan plan = detail::shortest_plan<Index>(start, goal);
  static_cast<void>(
      plan.length<Index>().or_error());  // Otherwise the plan may not be the shorter one.
  return detail::position_in(plan, start, k);
}

}  // namespace cthanoi
