// The Frame-Stewart recurrence, solved a second way. Tables of moves, counts and splits with no
// rules are checked against it, so it shares no code with tier.hpp, from which they are built.
//
// Let F(n) be the fewest moves for n disks, and G(n) the same with one peg fewer. A solution parks
// s disks, carries the rest without the peg that they are on, and brings the s back:
//
//     F(n) = the least, over all s, of 2 F(s) + G(n - s).
//
// So each further disk has a choice. If it is one more parked disk, it adds twice the next
// increase of F. If it is one more of the rest, it adds the next increase of G. To take the cheaper
// each time is to merge two sorted lists: twice F's own increases, and G's. So F's increases are
// sorted too, and as they start from 1 and only ever double, all of them are powers of two.
//
// That makes comparisons needless: it is enough to count how many disks add each power. A disk that
// adds 2^level is either a parked one that adds half as much on its own, or one of the rest:
//
//     disks(level, pegs) = disks(level - 1, pegs) + disks(level, pegs - 1)
//
//     pegs        2   3   4   5
//     level 0     1   1   1   1      The first disk takes one move.
//     level 1     0   1   2   3      Two pegs can carry no second disk.
//     level 2     0   1   3   6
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
  // Pegs beyond one for each disk make no difference. The 3 keeps a proper board even for no disks.
  constexpr int pegs = Pegs < Disks + 3 ? Pegs : Disks + 3;

  // One row of the table above, by the number of pegs. The entry for two pegs is needed only from
  // level 1 on, and so stays 0.
  std::int32_t disks_at_level[static_cast<std::size_t>(pegs) + 1]{};
  for (int p = 3; p <= pegs; ++p) disks_at_level[p] = 1;

  by_disks<best_way, Disks> table{};
  best_way* const best = table.data();  // A pointer costs the compiler less than `table[n]`.
  int n = 2;
  for (int level = 1; n <= Disks; ++level) {
    // On to the next row. Each entry is the one above it plus the one on its left.
    const std::int32_t to_park = disks_at_level[pegs];
    for (int p = 3; p <= pegs; ++p) disks_at_level[p] += disks_at_level[p - 1];

    // Of this level's disks, those that park are taken first, which gives the largest split.
    for (std::int32_t turn = 0; turn < disks_at_level[pegs] && n <= Disks; ++turn, ++n) {
      best[n] = {.level = level, .parked = best[n - 1].parked + (turn < to_park ? 1 : 0)};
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
