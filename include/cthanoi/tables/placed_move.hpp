// What `table_of` tells a user's function about a move, and a check of it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../solving/descent.hpp"
#include "../solving/task.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"

namespace cthanoi {

/// A move in its place in a solution.
struct placed_move {
  std::uint16_t disk;
  peg from;
  peg to;
  std::size_t index;  ///< From 0.
  int from_height;    ///< How many disks lie under the moving one where it is picked up,
  int to_height;      ///< and where it is put down.

  CTHANOI_MAY_REFUSE constexpr operator disk_move() const { return {disk, from, to}; }
  constexpr bool operator==(const placed_move&) const = default;
};

namespace detail {

/// Move `k` of a task, found on its own by a descent. `table_of` reads a stored table and keeps
/// running counts, so this checks it.
constexpr placed_move placed_by_descent(const task& whole, std::size_t k) {
  const disk_move move = move_at(whole, k);
  int on_source = move.from == whole.from ? whole.disks : 0;
  int on_target = move.to == whole.from ? whole.disks : 0;

  const auto carry_out_earlier_steps = [&](const task& parent, int step) {
    for (int earlier = 0; earlier < step; ++earlier) {
      const task done = parent.step(earlier);
      if (done.from == move.from) on_source -= done.disks;
      if (done.to == move.from) on_source += done.disks;
      if (done.from == move.to) on_target -= done.disks;
      if (done.to == move.to) on_target += done.disks;
    }
  };
  std::size_t moves_left = k;
  descend(whole, moves_left, /*most_disks=*/1, carry_out_earlier_steps);
  return {move.disk, move.from, move.to, k, on_source - 1, on_target};
}

}  // namespace detail
}  // namespace cthanoi
