// How many moves a puzzle takes.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>

#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "bounded.hpp"
#include "restricted.hpp"
#include "tier.hpp"

namespace cthanoi {
namespace detail {

/// Adds `times` * 2^`level` to `total` and returns true, if the sum fits.
template <integer_like T>
constexpr bool add_powers(T& total, std::uint64_t times, int level) {
  if (level >= bits<T> || !fits<T>(times)) return false;
  if constexpr (std::numeric_limits<T>::is_bounded) {
    if (static_cast<T>(times) > ((std::numeric_limits<T>::max)() - total) >> level) return false;
  }
  total = static_cast<T>(total + (static_cast<T>(times) << level));
  return true;
}

template <integer_like T>
constexpr bounded<T> sum_tiers(int disks, int pegs) {
  T total{0};
  for (tier current;; current = current.next(pegs)) {
    const bool last = current.reaches(disks);
    const std::uint64_t times =
        last ? static_cast<std::uint64_t>(disks) - current.below : current.size;
    if (!add_powers(total, times, current.level)) return {};
    if (last) return {total, true};
  }
}

template <integer_like T>
CTHANOI_DETAIL_INLINE constexpr bounded<T> count_moves(int disks, int pegs) {
  if (disks <= 1) return {static_cast<T>(disks), true};
  if (pegs > 3) return sum_tiers<T>(disks, pegs);
  if (disks > bits<T>) return {};
  const auto half = static_cast<T>(T{1} << (disks - 1));  // 2^disks itself may not fit.
  return {static_cast<T>(half - T{1} + half), true};
}

template <integer_like T>
CTHANOI_MAY_REFUSE constexpr bounded<T> count_moves(const puzzle& problem) {
  const int disks = problem.from == problem.to ? 0 : problem.disks;
  return problem.rules.restricts(problem.pegs)
             ? count_restricted<T>(disks, problem.from, problem.to, forbidden_moves(problem))
             : count_moves<T>(disks, problem.pegs);
}

}  // namespace detail

/// The length of a shortest solution: 2^n - 1 on three pegs, the Frame-Stewart number on more
/// (proven shortest for four, presumed so for five or more), and Sapir's under rules on three.
/// Exact in `T`, or an error.
template <integer_like T = std::uint64_t>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr T move_count(const puzzle& problem) {
  detail::require_countable(problem);
  return detail::count_moves<T>(problem).or_error();
}

template <integer_like T = std::uint64_t, integer_like Disks, integer_like Pegs = int>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr T move_count(const Disks& disks, const Pegs& pegs = 3) {
  if (detail::is_negative(disks)) detail::error::disks_must_not_be_negative();
  if (detail::is_negative(pegs)) detail::error::at_least_3_pegs_are_needed();
  if (!detail::fits<int>(disks) || !detail::fits<int>(pegs)) {
    detail::error::disks_and_pegs_must_fit_an_int();
  }
  return move_count<T>(puzzle{.disks = static_cast<int>(disks), .pegs = static_cast<int>(pegs)});
}

/// Calls `visit(n, count)` for each n from 0 to the puzzle's disks, with a few sums for each.
template <integer_like T = std::uint64_t>
CTHANOI_MAY_REFUSE constexpr void for_each_count(const puzzle& problem,
                                                 std::invocable<int, const T&> auto visit) {
  detail::require_countable(problem);
  if (problem.rules.restricts(problem.pegs)) {
    for (detail::restricted_counts<T> counts(detail::forbidden_moves(problem));;
         counts = counts.next()) {
      visit(counts.disks(),
            static_cast<const T&>(counts.between(problem.from, problem.to).or_error()));
      if (counts.disks() == problem.disks) return;
    }
  }
  visit(0, T{0});
  T total{0};
  const bool stays = problem.from == problem.to;
  detail::for_each_disk(problem.disks, problem.pegs, [&](int n, const detail::tier& current) {
    if (!stays && !detail::add_powers(total, 1, current.level))
      detail::error::move_count_does_not_fit_the_integer_type();
    visit(n, static_cast<const T&>(total));
  });
}

template <integer_like T = std::uint64_t>
CTHANOI_MAY_REFUSE constexpr void for_each_count(int disks, int pegs,
                                                 std::invocable<int, const T&> auto visit) {
  cthanoi::for_each_count<T, decltype(visit)&>(puzzle{disks, pegs, peg::a, peg::b}, visit);
}

}  // namespace cthanoi
