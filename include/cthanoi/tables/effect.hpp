// What a stretch of moves amounts to. It includes no solver, so it shares no solver's mistakes.
#pragma once

#include <concepts>
#include <cstdint>

#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"

namespace cthanoi::detail {

/// If it is `legal`: provided that these disks start on `from`, and that no smaller disk lies on a
/// peg that is touched, each move keeps the rules and the disks end on `to`. Larger disks lie
/// underneath, and cannot matter.
struct effect {
  bool legal;
  int smallest;
  int largest;
  peg from;
  peg to;
  peg last_peg;
  std::uint64_t touched[4];  // A bit for every value that a `peg` can hold.
  unsigned used;             // A bit for each move among the first three pegs: 3 * from + to.

  [[nodiscard]] constexpr bool touches(peg which) const noexcept {
    return (touched[index_of(which) / 64] >> index_of(which) % 64 & 1) != 0;
  }

  [[nodiscard]] constexpr bool solves(const puzzle& problem) const noexcept {
    for (int bit = 0; bit < 9; ++bit) {
      const bool allowed = problem.rules.allows(nth_peg(bit / 3), nth_peg(bit % 3), problem.pegs);
      if ((used >> bit & 1) != 0 && !allowed) return false;
    }
    return legal && has_recursion(problem) && smallest == 1 && largest == problem.disks &&
           from == problem.from && to == problem.to && index_of(last_peg) < problem.pegs;
  }
};

constexpr effect effect_of_move(const disk_move& move) noexcept {
  effect one{move.from != move.to,
             static_cast<int>(move.disk),
             static_cast<int>(move.disk),
             move.from,
             move.to,
             move.from < move.to ? move.to : move.from,
             {},
             0};
  if (index_of(one.last_peg) < 3) one.used = 1U << (3 * index_of(move.from) + index_of(move.to));
  const peg both[] = {move.from, move.to};
  for (const peg each : both) {
    one.touched[index_of(each) / 64] |= std::uint64_t{1} << index_of(each) % 64;
  }
  return one;
}

/// Any number of effects, one after another. Each must carry either the disks that the first does,
/// or the next larger ones while the first are out of their way. All must end on one peg.
constexpr effect in_turn(const effect& first, const std::same_as<effect> auto&... rest) noexcept {
  effect all = first;  // So far, the first disks are on `all.to`.
  peg larger_on = first.from;
  const effect* const later[] = {&rest...};
  for (const effect* const next : later) {
    bool follows = next->legal;
    if (next->smallest == first.smallest) {
      follows = follows && next->largest == first.largest && next->from == all.to;
      all.to = next->to;
    } else {
      if (all.largest == first.largest) all.largest = next->largest;
      follows = follows && next->smallest == first.largest + 1 && next->largest == all.largest &&
                next->from == larger_on && !next->touches(all.to);
      larger_on = next->to;
    }
    all.legal = all.legal && follows;
    all.used |= next->used;
    if (all.last_peg < next->last_peg) all.last_peg = next->last_peg;
    for (int i = 0; i <= index_of(next->last_peg) / 64; ++i) all.touched[i] |= next->touched[i];
  }
  all.legal = all.legal && (all.largest == first.largest || larger_on == all.to);
  return all;
}

}  // namespace cthanoi::detail
