// The tiers of tier.hpp on four pegs, as formulas. A solution there can have millions of tasks,
// which is too many to go through the tiers for each. And a table of splits and lengths would take
// most of a small chip's memory.
//
// On four pegs the tier of level t has t + 1 disks. The *level* of a tower is that of its largest
// disk. The disks that it parks are a tower of one level lower, so a solution has to search only
// for the level of the whole tower.
#pragma once

#include <cstdint>

namespace cthanoi::detail::four_pegs {

/// The disks in all the tiers below a level: 1 + 2 + ... + level.
constexpr unsigned disks_below(unsigned level) noexcept { return level * (level + 1) / 2; }

/// The level that `tier::advance_to` would find, but with no 64-bit division.
constexpr std::uint8_t level_of(unsigned disks) noexcept {
  std::uint8_t level = 0;
  while (disks_below(level + 1U) < disks) ++level;
  return level;
}

/// The same as `tier::split`. The tier before this one has `level` disks.
constexpr std::uint8_t split(unsigned disks, unsigned level) noexcept {
  const unsigned cheap_enough = disks_below(level);
  const unsigned worth_parking = disks - level;
  return static_cast<std::uint8_t>(cheap_enough < worth_parking ? cheap_enough : worth_parking);
}

/// How many moves a tower takes. Each disk of its last tier adds 2^level, and the tiers below take
///
///     1 * 1 + 2 * 2 + 3 * 4 + ...  =  (level - 1) * 2^level + 1.
///
/// For 255 disks the sum fits 32 bits.
constexpr std::uint32_t length(unsigned disks, unsigned level) noexcept {
  const std::uint32_t in_last_tier = disks - disks_below(level);
  return ((in_last_tier + level - 1) << level) + 1;
}

}  // namespace cthanoi::detail::four_pegs
