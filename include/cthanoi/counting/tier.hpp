// How many moves a tower takes, and how many of its disks to park, with no search.
//
// Frame and Stewart's way to carry a tower is to *park* its smallest disks on a spare peg, carry
// the rest without that peg, and bring the parked ones back on top. The number parked is the
// *split*. With the best split, one more disk always adds a power of two to the moves. On four
// pegs:
//
//     disk     1 | 2  3 | 4   5   6 | 7  ...
//     adds     1 | 2  2 | 4   4   4 | 8  ...
//     moves    1 | 3  5 | 9  13  17 | 25 ...
//     split    0 | 1  1 | 2   3   3 | 4  ...
//
// A disk that adds 2^t has *level* t, and the disks of one level are a *tier*. On p pegs the size
// of tier t is the binomial coefficient C(t + p - 3, t). So on three pegs each disk is a tier.
#pragma once

#include <cstdint>

namespace cthanoi::detail {

/// By default it is the first tier, which is disk 1 alone.
struct tier {
  int level = 0;
  std::uint64_t earlier_disks = 0;  // In all the tiers before this one.
  std::uint64_t size = 1;
  std::uint64_t previous_size = 0;

  /// Whether this disk is in this tier or an earlier one.
  [[nodiscard]] constexpr bool reaches(int disk) const noexcept {
    return static_cast<std::uint64_t>(disk) <= earlier_disks + size;
  }

  /// It is called only to reach a disk whose number fits an int, so nothing overflows.
  [[nodiscard]] constexpr tier next(int pegs) const noexcept {
    const auto t = static_cast<std::uint64_t>(level) + 1;
    // C(t + p - 3, t) is the coefficient before it, times (t + p - 3) / t.
    return {.level = level + 1,
            .earlier_disks = earlier_disks + size,
            .size = size * (t + static_cast<std::uint64_t>(pegs - 3)) / t,
            .previous_size = size};
  }

  /// Goes on to the tier of a disk, unless this one reaches it already.
  constexpr void advance_to(int disk, int pegs) noexcept {
    while (!reaches(disk)) *this = next(pegs);
  }

  /// How many of `disks` to park first, when the largest of them is in this tier.
  ///
  /// In a shortest solution no disk then adds more than 2^level moves. That gives two bounds.
  ///
  /// A parked disk is carried twice, and so adds double. Only the `earlier_disks` are cheap enough.
  ///
  /// The disks that are not parked have one peg fewer. With one peg fewer, the tiers below this
  /// level hold `previous_size` disks in all (see the rule for tier sizes in recurrence.hpp). So
  /// that many disks add less than 2^level each if they are left, and are not worth parking.
  ///
  /// Several splits may be equally short. The library takes the largest, which is the lower of
  /// these two bounds.
  [[nodiscard]] constexpr int split(int disks) const noexcept {
    const std::uint64_t worth_parking = static_cast<std::uint64_t>(disks) - previous_size;
    return static_cast<int>(earlier_disks < worth_parking ? earlier_disks : worth_parking);
  }
};

/// How many of one or more disks to park first.
constexpr int split(int disks, int pegs) noexcept {
  if (pegs == 3) return disks - 1;
  tier current;
  current.advance_to(disks, pegs);
  return current.split(disks);
}

}  // namespace cthanoi::detail
