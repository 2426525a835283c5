// All the numbers of disks that a shortest solution can park first.
#pragma once

#include <cstdint>

#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "tier.hpp"

namespace cthanoi {
namespace detail {

/// Every split from `least` to `most` is as good as any.
struct split_range {
  int least;
  int most;

  constexpr bool operator==(const split_range&) const = default;
};

/// The smallest split that is as short as `tier::split`. It has two bounds too, which mirror those.
///
/// A disk from two tiers back or more adds less than 2^level even when doubled, so it is parked.
/// And with one peg fewer, only `size` disks add no more than 2^level, so the others are parked.
constexpr int least_split(const tier& last, int disks) noexcept {
  const auto all = static_cast<std::uint64_t>(disks);
  const std::uint64_t cheap = last.earlier_disks - last.previous_size;
  const std::uint64_t too_many_to_leave = all > last.size ? all - last.size : 0;
  return static_cast<int>(cheap > too_many_to_leave ? cheap : too_many_to_leave);
}

}  // namespace detail

/// The fewest and the most disks that a shortest Frame-Stewart solution can park first. Both are 0
/// for fewer than two disks. The library's own solutions park the `most`.
template <integer_like Disks, integer_like Pegs = int>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr detail::split_range best_splits(const Disks& disks,
                                                                           const Pegs& pegs = 3) {
  if (detail::is_negative(disks)) detail::error::disks_must_not_be_negative();
  if (detail::is_negative(pegs) || detail::is_between(pegs, 0, 2))
    detail::error::at_least_3_pegs_are_needed();
  if (!detail::fits<int>(disks) || !detail::fits<int>(pegs))
    detail::error::disks_and_pegs_must_fit_an_int();

  const auto n = static_cast<int>(disks);
  const auto p = static_cast<int>(pegs);
  if (n < 2) return {0, 0};
  // On three pegs each disk is a tier, so it would take long to find the last.
  if (p == 3) return {n - 1, n - 1};
  detail::tier last;
  last.advance_to(n, p);
  const int least = detail::least_split(last, n);
  return {least > 0 ? least : 1, last.split(n)};  // To park none would be no split.
}

}  // namespace cthanoi
