// Checking what a user reads from a table of distances, against a `game`.
//
// distance_check.hpp and four_peg_check.hpp cover every position, but each shares its moves with a
// search, and reads the stored form directly. This check shares nothing with them, and goes through
// `[]` and `next_move`. It is far slower, so it takes only a sample of a large table.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../playing/game.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"

namespace cthanoi::detail {

/// Counting up from 0 gives each position once.
constexpr position nth_position(const puzzle& problem, std::size_t n) {
  const auto pegs = static_cast<std::size_t>(problem.pegs);
  position where = position::tower(problem.disks, peg::a);
  for (int disk = 1; disk <= problem.disks; ++disk, n /= pegs) where.place(disk, nth_peg(n % pegs));
  return where;
}

/// Whether a position meets the condition of distance_check.hpp, and its hint is the first move
/// that brings the goal nearer.
constexpr bool hint_holds(const puzzle& problem, const position& goal, const auto& table,
                          const position& where) {
  if (where == goal) return table[where] == 0 && !table.next_move(where);

  const game referee(where, goal, problem.pegs, problem.rules);
  auto least = largest<std::uint32_t>();
  disk_move best{};
  position after = where;
  for (int disk = 1; disk <= problem.disks; ++disk) {
    for (int target = 0; target < problem.pegs; ++target) {
      const disk_move move{trusted{}, static_cast<unsigned>(disk), where.peg_of(disk),
                           static_cast<peg>(target)};
      if (referee.check(move) != fault::none) continue;
      after.place(disk, move.to);
      const std::uint32_t distance = table[after];
      after.place(disk, move.from);
      if (distance >= least) continue;
      least = distance;
      best = move;
    }
  }
  const disk_move hint = table.next_move(where).value_or(disk_move{});
  return table[where] == least + 1 && hint == best;
}

}  // namespace cthanoi::detail
