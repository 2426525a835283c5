// The Frame-Stewart recurrence, solved a second way. Every table is checked against it, so it
// shares no code with the tiers that build them.
//
//     F(n) = min over s of 2 F(s) + G(n - s),   where G has one peg fewer.
//
// Each further disk either joins the s parked ones, and costs twice what it would in F, or joins
// the rest, and costs what it would in G. Costs never fall, so the minimum takes the cheaper.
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
  int level = 0;  // It takes 2^level moves more than the best way to carry n - 1.
  int parked = 0;
};

template <int Disks, int Pegs>
constexpr by_disks<best_way, Disks> solve_recurrence() {
  constexpr int pegs = Pegs < Disks + 3 ? Pegs : Disks + 3;  // Any more would stay empty.

  // For each number of pegs, how many disks cost 2^level. Only the first disk costs one move, and
  // two pegs can carry no other.
  std::int32_t disks_on[static_cast<std::size_t>(pegs) + 1]{};
  for (int p = 3; p <= pegs; ++p) disks_on[p] = 1;

  by_disks<best_way, Disks> table{};
  best_way* const best = table.data();
  for (int n = 2, level = 1; n <= Disks; ++level) {
    // First come those that cost half as much in F, and then those from G.
    const std::int32_t parked = disks_on[pegs];
    for (int p = 3; p <= pegs; ++p) disks_on[p] += disks_on[p - 1];
    for (int i = 0; i < disks_on[pegs] && n <= Disks; ++i, ++n) {
      best[n] = {level, best[n - 1].parked + (i < parked ? 1 : 0)};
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
