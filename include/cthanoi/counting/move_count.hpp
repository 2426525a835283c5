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

/// Adds `disks` * 2^`level` to `total`, which is what that many disks of one tier cost. If the sum
/// would not fit, it returns false and adds nothing.
template <integer_like T>
constexpr bool add_tier(T& total, std::uint64_t disks, int level) {
  if (level >= bits<T> || !fits<T>(disks)) return false;
  if constexpr (std::numeric_limits<T>::is_bounded) {
    // The room that is left, divided by what one disk adds, is how many disks would fit.
    if (static_cast<T>(disks) > ((largest<T>() - total) >> level)) return false;
  }
  total = static_cast<T>(total + (static_cast<T>(disks) << level));
  return true;
}

/// The Frame-Stewart number: every whole tier, and then the disks that are left over.
template <integer_like T>
constexpr bounded<T> sum_tiers(int disks, int pegs) {
  T total{0};
  tier current;
  for (; !current.reaches(disks); current = current.next(pegs)) {
    if (!add_tier(total, current.size, current.level)) return {.fits = false};
  }
  const std::uint64_t left_over = static_cast<std::uint64_t>(disks) - current.earlier_disks;
  if (!add_tier(total, left_over, current.level)) return {.fits = false};
  return {total};
}

/// With no rules.
template <integer_like T>
CTHANOI_DETAIL_INLINE constexpr bounded<T> count_moves(int disks, int pegs) {
  if (disks <= 1) return {static_cast<T>(disks)};
  if (pegs > 3) return sum_tiers<T>(disks, pegs);
  if (disks > bits<T>) return {.fits = false};
  // 2^disks - 1 is added up from two halves, as 2^disks itself may not fit.
  const auto half = static_cast<T>(T{1} << (disks - 1));
  return {static_cast<T>(half - T{1} + half)};
}

template <integer_like T>
CTHANOI_MAY_REFUSE constexpr bounded<T> count_moves(const puzzle& problem) {
  const int disks = problem.from == problem.to ? 0 : problem.disks;
  return problem.rules.restricts(problem.pegs)
             ? count_restricted<T>(disks, problem.from, problem.to, forbidden_moves(problem))
             : count_moves<T>(disks, problem.pegs);
}

// The two halves of `for_each_count`.

template <integer_like T>
CTHANOI_MAY_REFUSE constexpr void for_each_restricted_count(const puzzle& problem, auto& visit) {
  restricted_counts<T> counts(forbidden_moves(problem));
  while (true) {
    const T count = counts.between(problem.from, problem.to).or_error();
    visit(counts.disks(), count);
    if (counts.disks() == problem.disks) return;
    counts = counts.next();
  }
}

template <integer_like T>
CTHANOI_MAY_REFUSE constexpr void for_each_unrestricted_count(const puzzle& problem, auto& visit) {
  T total{0};
  const T& count = total;  // So that the user's function cannot change it.
  visit(0, count);
  const bool has_to_move = problem.from != problem.to;
  tier current;
  for (int done = 0; done < problem.disks; ++done) {  // `disks` may be the largest int.
    const int disk = done + 1;
    current.advance_to(disk, problem.pegs);
    if (has_to_move && !add_tier(total, 1, current.level)) {
      error::move_count_does_not_fit_the_integer_type();
    }
    visit(disk, count);
  }
}

}  // namespace detail

/// The length of a shortest solution, exact in `T`, or else an error. With no rules it is 2^n - 1
/// on three pegs, and the Frame-Stewart number on more, which is proven shortest for four pegs and
/// presumed so for five or more. It takes rules on three pegs only.
template <integer_like T = std::uint64_t>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr T move_count(const puzzle& problem) {
  detail::require_countable(problem);
  return detail::count_moves<T>(problem).or_error();
}

/// The same for a tower with no rules. The numbers may have any integer type.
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
    detail::for_each_restricted_count<T>(problem, visit);
  } else {
    detail::for_each_unrestricted_count<T>(problem, visit);
  }
}

/// The same for a tower with no rules.
template <integer_like T = std::uint64_t>
CTHANOI_MAY_REFUSE constexpr void for_each_count(int disks, int pegs,
                                                 std::invocable<int, const T&> auto visit) {
  // Any two different pegs give the same counts.
  const puzzle problem{.disks = disks, .pegs = pegs, .from = peg::a, .to = peg::b};
  detail::require_countable(problem);
  detail::for_each_unrestricted_count<T>(problem, visit);
}

}  // namespace cthanoi
