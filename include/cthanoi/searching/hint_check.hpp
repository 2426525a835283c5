// Checking what a user reads from a table of distances, against the plain rules of the game.
//
// distance_check.hpp covers every position, but it shares `board` and its blocks with the search,
// and it reads the stored words directly. This check shares nothing with either, and goes through
// `[]` and `next_move`. It is far slower, so it takes only a sample of a large table.
#pragma once

#include <cstddef>
#include <cstdint>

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

/// Whether a peg is empty, or has a larger disk on top.
constexpr bool has_room_for(int disk, peg target, const position& where) {
  const int under = where.top(target);
  return under == 0 || under > disk;
}

/// Calls `visit(move)` for each legal move, by disk and then by target.
constexpr void for_each_plain_move(const puzzle& problem, const position& where, auto visit) {
  for (int disk = 1; disk <= problem.disks; ++disk) {
    const peg from = where.peg_of(disk);
    if (where.top(from) != disk) continue;
    for (int target = 0; target < problem.pegs; ++target) {
      const auto to = static_cast<peg>(target);
      if (has_room_for(disk, to, where) && problem.rules.allows(from, to, problem.pegs))
        visit(disk_move{disk, from, to});
    }
  }
}

/// Whether a position meets the condition of distance_check.hpp, and its hint is the first move
/// that brings the goal nearer.
constexpr bool hint_holds(const puzzle& problem, const position& goal, const auto& table,
                          const position& where) {
  if (where == goal) return table[where] == 0 && !table.next_move(where);

  std::uint32_t least = largest<std::uint32_t>();
  disk_move best{};
  position after = where;
  for_each_plain_move(problem, where, [&](const disk_move& move) {
    after.place(move.disk, move.to);
    const std::uint32_t distance = table[after];
    after.place(move.disk, move.from);
    if (distance >= least) return;
    least = distance;
    best = move;
  });
  const disk_move hint = table.next_move(where).value_or(disk_move{});
  return table[where] == least + 1 && hint == best;
}

}  // namespace cthanoi::detail
