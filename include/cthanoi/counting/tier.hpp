// The shape of the Frame-Stewart numbers.
//
// On p pegs, one more disk always adds a power of two to the move count. Call its exponent the
// disk's level. Levels never fall, and C(t + p - 3, p - 3) disks in a row have level t: a tier.
// Counts and splits both follow from the tiers, with no search for a minimum.
#pragma once

#include <cstdint>

namespace cthanoi::detail {

struct tier {
  int level = 0;
  std::uint64_t below = 0;  // Disks in all the lower tiers.
  std::uint64_t size = 1;
  std::uint64_t previous_size = 0;

  [[nodiscard]] constexpr bool reaches(int disks) const noexcept {
    return static_cast<std::uint64_t>(disks) <= below + size;
  }

  /// The next tier. Called only below a number of disks that fits an int, so nothing overflows.
  [[nodiscard]] constexpr tier next(int pegs) const noexcept {
    const auto t = static_cast<std::uint64_t>(level) + 1;
    return {level + 1, below + size, size * (t + static_cast<std::uint64_t>(pegs - 3)) / t, size};
  }

  /// How many disks to park first, when the largest of `disks` is in this tier. Of the splits
  /// that give a shortest solution this is the largest, which is the library's tie-break.
  [[nodiscard]] constexpr int split(int disks) const noexcept {
    const std::uint64_t most = static_cast<std::uint64_t>(disks) - previous_size;
    return static_cast<int>(below < most ? below : most);
  }
};

/// Calls `visit(n, tier)` for each n from 1 to `disks`, in constant time for each.
constexpr void for_each_disk(int disks, int pegs, auto visit) {
  tier current;
  for (int n = 0; n < disks;) {
    if (!current.reaches(++n)) current = current.next(pegs);
    visit(n, current);
  }
}

/// How many of one or more disks to park first.
constexpr int split(int disks, int pegs) noexcept {
  if (pegs == 3) return disks - 1;
  tier current;
  while (!current.reaches(disks)) current = current.next(pegs);
  return current.split(disks);
}

}  // namespace cthanoi::detail
