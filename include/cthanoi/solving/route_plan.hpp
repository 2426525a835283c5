// A shortest way between two positions on three pegs, as a `plan`. crossing.hpp has the idea.
#pragma once

#include <cstdint>

#include "../counting/bounded.hpp"
#include "../counting/restricted.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "crossing.hpp"
#include "task.hpp"

namespace cthanoi::detail {

class route_plan {
 public:
  constexpr route_plan() = default;
  CTHANOI_MAY_REFUSE constexpr route_plan(const position& start, const position& goal)
      : start_(start), goal_(goal), largest_(shortest_crossing(start, goal)) {}

  constexpr void for_each_task(auto&& visit) const {
    const int disk = largest_.disk;
    if (disk == 0) return;
    const peg from = start_.peg_of(disk);
    const peg to = goal_.peg_of(disk);
    const peg spare = third_peg(from, to);
    if (largest_.twice) {
      gather(disk - 1, to, visit);
      visit(single_move(disk, from, spare));
      visit(tower(disk - 1, to, from));
      visit(single_move(disk, spare, to));
      scatter(disk - 1, from, visit);
    } else {
      gather(disk - 1, spare, visit);
      visit(single_move(disk, from, to));
      scatter(disk - 1, spare, visit);
    }
  }

  template <integer_like Index>
  [[nodiscard]] constexpr bounded<Index> length() const {
    bounded<Index> total;
    for_each_task([&](const task& next) { total += next.length<Index>(); });
    return total;
  }

 private:
  /// The task of carrying disks 1 to `disks`. With no disks it has no moves, so `task_at` always
  /// passes over it.
  static constexpr task tower(int disks, peg from, peg to) {
    return {.disks = static_cast<std::uint8_t>(disks),
            .from = from,
            .to = to,
            .spare = third_peg(from, to)};
  }

  /// Brings disks 1 to `disk` from where they start into a tower on one peg.
  constexpr void gather(int disk, peg on, auto& visit) const {
    if (disk == 0) return;
    const peg from = start_.peg_of(disk);
    if (from == on) return gather(disk - 1, on, visit);
    const peg spare = third_peg(from, on);
    gather(disk - 1, spare, visit);
    visit(single_move(disk, from, on));
    visit(tower(disk - 1, spare, on));
  }

  /// The reverse: deals a tower of disks 1 to `disk` out to their goals.
  constexpr void scatter(int disk, peg on, auto& visit) const {
    if (disk == 0) return;
    const peg to = goal_.peg_of(disk);
    if (to == on) return scatter(disk - 1, on, visit);
    const peg spare = third_peg(on, to);
    visit(tower(disk - 1, on, spare));
    visit(single_move(disk, on, to));
    scatter(disk - 1, spare, visit);
  }

  position start_;
  position goal_;
  crossing largest_{};
};

}  // namespace cthanoi::detail
