// How many disks to park first, as a static array.
#pragma once

#include <cstddef>

#include "../counting/recurrence.hpp"
#include "../counting/tier.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"

namespace cthanoi {
namespace detail {

template <int Disks>
constexpr by_disks<int, Disks> tabulate_splits(int pegs) {
  by_disks<int, Disks> table{};
  int* const rows = table.data();  // A pointer costs the compiler less than `table[n]`.
  for_each_disk(Disks, pegs, [&](int n, const tier& current) { rows[n] = current.split(n); });
  return table;
}

template <int Disks, int Pegs>
inline constexpr by_disks<int, Disks> stored_splits = tabulate_splits<Disks>(Pegs);

/// Whether each split is the one that the recurrence finds.
template <int Disks, int Pegs>
constexpr bool splits_hold(const by_disks<int, Disks>& table) {
  const int* const splits = table.data();
  const best_way* const best = recurrence<Disks, Pegs>.data();
  for (std::size_t n = 0; n <= std::size_t{Disks}; ++n) {
    if (splits[n] != best[n].parked) return false;
  }
  return true;
}

template <int Disks, int Pegs>
constexpr bool assert_tabulable() {
  constexpr bool countable = assert_countable<puzzle{.disks = Disks, .pegs = Pegs}>();
  static_assert(!countable || Disks <= max_count_table_disks,
                "cthanoi: count_table and split_table take at most 32767 disks; use move_count()");
  return countable && Disks <= max_count_table_disks;
}

template <int Disks, int Pegs>
constexpr const auto& checked_splits() {
  if constexpr (assert_tabulable<Disks, Pegs>()) {
    static_assert(splits_hold<Disks, Pegs>(stored_splits<Disks, Pegs>),
                  "cthanoi: the stored table failed its check");
    return stored_splits<Disks, Pegs>;
  } else {
    return stored_splits<0, 3>;  // Any table will do, so that the refusal is the only error.
  }
}

}  // namespace detail

/// A `const std::array<int, Disks + 1>`: how many of n disks a shortest solution parks first. Where
/// several splits are equally short, it has the largest.
template <int Disks, int Pegs = 3>
inline constexpr const auto& split_table = detail::checked_splits<Disks, Pegs>();

}  // namespace cthanoi
