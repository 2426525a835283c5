// Moves.
#pragma once

#include <cstdint>

#include "error.hpp"
#include "integer.hpp"
#include "limits.hpp"
#include "peg.hpp"

namespace cthanoi {
namespace detail {

/// Marks a disk number as known to be in range. A check would double what a move costs the
/// compiler.
struct trusted {};

}  // namespace detail

/// A move of whichever disk is on top of `from`: what most solvers emit.
struct peg_move {
  peg from{};
  peg to{};

  constexpr bool operator==(const peg_move&) const = default;
};

/// A move of a numbered disk. Disk 1 is the smallest.
struct disk_move {
  std::uint16_t disk;  // A single byte would print as a character.
  peg from;
  peg to;

  /// Trivial, like an int's: `disk_move{}` is all zeros. With any other, g++ 12 cannot read the
  /// elements that a constant array's initialiser left out.
  disk_move() = default;

  /// Takes a number from 0 to `max_disks`. No puzzle has a disk 0, but to say so is `verify`'s job.
  CTHANOI_MAY_REFUSE constexpr disk_move(const integer_like auto& number, peg source, peg target)
      : disk(static_cast<std::uint16_t>(number)), from(source), to(target) {
    if (!detail::is_between(number, 0, max_disks)) detail::error::no_such_disk();
  }

  constexpr disk_move(detail::trusted /*tag*/, unsigned number, peg source, peg target) noexcept
      : disk(static_cast<std::uint16_t>(number)), from(source), to(target) {}

  constexpr bool operator==(const disk_move&) const = default;
};

}  // namespace cthanoi
