// The Frame-Stewart recurrence, solved a second way. Every table is checked against it, so it
// shares no code with tier.hpp, from which they are built.
//
// Let F(n) be the fewest moves for n disks, and G(n) the same with one peg fewer. A solution parks
// s disks, carries the rest without the peg that they are on, and brings the s back:
//
//     F(n) = the least, over all s, of 2 F(s) + G(n - s).
//
// So each further disk has a choice. If it is one more parked disk, it adds twice the next
// increase of F. If it is one more of the rest, it adds the next increase of G. Increases never
// get smaller, so it is always right to take the cheaper, and all of them are powers of two.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace cthanoi::detail {

/// An array with a row for each number of disks from 0 to `Disks`.
template <class T, int Disks>
using by_disks = std::array<T, static_cast<std::size_t>(Disks) + 1>;

/// The best way to carry n disks.
struct best_way {
  int level = 0;   // It takes 2^level moves more than the best way to carry n - 1.
  int parked = 0;  // How many of the n it parks first.
};

template <int Disks, int Pegs>
constexpr by_disks<best_way, Disks> solve_recurrence() {
  constexpr int pegs = Pegs < Disks + 3 ? Pegs : Disks + 3;  // Any more would stay empty.

  // `increases[p]` is how many times F increases by 2^level on p pegs. At level 0 that is once, for
  // the first disk. Two pegs can carry no second disk, so above level 0 `increases[2]` is 0.
  std::int32_t increases[static_cast<std::size_t>(pegs) + 1]{};
  for (int p = 3; p <= pegs; ++p) increases[p] = 1;

  by_disks<best_way, Disks> table{};
  best_way* const best = table.data();  // A pointer costs the compiler less than `table[n]`.
  int n = 2;
  for (int level = 1; n <= Disks; ++level) {
    // An increase of this level is one of the level below, doubled by parking, or it is one of this
    // level with a peg fewer. The disks that park take their turn first.
    const std::int32_t by_parking = increases[pegs];
    for (int p = 3; p <= pegs; ++p) increases[p] += increases[p - 1];

    for (std::int32_t turn = 0; turn < increases[pegs] && n <= Disks; ++turn, ++n) {
      best[n] = {.level = level, .parked = best[n - 1].parked + (turn < by_parking ? 1 : 0)};
    }
  }
  return table;
}

template <int Disks, int Pegs>
inline constexpr by_disks<best_way, Disks> recurrence = solve_recurrence<Disks, Pegs>();

/// F(Disks), which must fit.
template <int Disks, int Pegs>
constexpr std::uint64_t fewest_moves() {
  const best_way* const best = recurrence<Disks, Pegs>.data();
  std::uint64_t total = 0;
  for (int n = 1; n <= Disks; ++n) total += std::uint64_t{1} << best[n].level;
  return total;
}

}  // namespace cthanoi::detail
