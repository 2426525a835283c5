// How many disks to park first, as a static array.
#pragma once

#include <cstddef>

#include "../counting/recurrence.hpp"
#include "../counting/tier.hpp"
#include "../paging/tabulate.hpp"
#include "../paging/test_job.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"

namespace cthanoi {
namespace detail {

/// Gives the split for 0 disks, for 1 and so on, in constant time for each.
struct next_split {
  int pegs;
  tier current{};

  constexpr int operator()(std::size_t row) {
    const auto disks = static_cast<int>(row);
    current.advance_to(disks, pegs);
    return current.split(disks);
  }
};

template <int Disks, int Pegs>
inline constexpr const by_disks<int, Disks>& stored_splits =
    tabulate<std::size_t{Disks} + 1, next_split{Pegs}>;

/// Whether a stored split is the one that the recurrence finds. It reads both through pointers.
/// Each `[]` of a `std::array` is a call, and with those the largest table takes a third longer.
template <int Disks, int Pegs, const by_disks<int, Disks>& Splits>
struct split_holds {
  static constexpr const int* splits = Splits.data();
  static constexpr const best_way* best = recurrence<Disks, Pegs>.data();

  constexpr bool operator()(std::size_t disks) const { return splits[disks] == best[disks].parked; }
};

template <int Disks, int Pegs, const by_disks<int, Disks>& Splits>
inline constexpr row_verdict check_of_splits =
    test_each<std::size_t{Disks} + 1, split_holds<Disks, Pegs, Splits>>();

template <int Disks, int Pegs>
constexpr bool assert_tabulable() {
  constexpr bool countable = assert_countable<puzzle{.disks = Disks, .pegs = Pegs}>();
  static_assert(!countable || Disks <= max_count_table_disks,
                "cthanoi: count_table and split_table take at most 32767 disks; use move_count()");
  return countable && Disks <= max_count_table_disks;
}

/// Stands for a table that is refused, so that the refusal is the only error.
template <class T>
inline constexpr by_disks<T, 0> for_no_disks{};

template <int Disks, int Pegs>
constexpr const auto& checked_splits() {
  if constexpr (assert_tabulable<Disks, Pegs>()) {
    static_assert(check_of_splits<Disks, Pegs, stored_splits<Disks, Pegs>>,
                  "cthanoi: the stored table failed its check");
    return stored_splits<Disks, Pegs>;
  } else {
    return for_no_disks<int>;
  }
}

}  // namespace detail

/// A `const std::array<int, Disks + 1>`: how many of n disks a shortest solution parks first. Where
/// several splits are equally short, it has the largest.
template <int Disks, int Pegs = 3>
inline constexpr const auto& split_table = detail::checked_splits<Disks, Pegs>();

}  // namespace cthanoi
