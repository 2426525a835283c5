// Moves.
#pragma once

#include <cstdint>

#include "error.hpp"
#include "integer.hpp"
#include "limits.hpp"
#include "peg.hpp"

namespace cthanoi {
namespace detail {

/// `disk_move{trusted{}, disk, from, to}` takes a disk that is known to be in range. The usual
/// constructor's check would double what a move costs in a constant expression.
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

  /// Like an int, `disk_move{}` is all zeros and `disk_move move;` is uninitialised. Default values
  /// for the members would meet a bug in g++ 12: it then cannot loop over a constant array of moves
  /// whose initialiser leaves some of them out.
  disk_move() = default;

  /// Takes a number from 0 to `max_disks`. No puzzle has a disk 0, but a wrong list may have one,
  /// and `verify` must be able to report it.
  CTHANOI_MAY_REFUSE constexpr disk_move(const integer_like auto& number, peg source, peg target)
      : disk(static_cast<std::uint16_t>(number)), from(source), to(target) {
    if (!detail::is_between(number, 0, max_disks)) detail::error::no_such_disk();
  }

  constexpr disk_move(detail::trusted /*tag*/, unsigned number, peg source, peg target) noexcept
      : disk(static_cast<std::uint16_t>(number)), from(source), to(target) {}

  constexpr bool operator==(const disk_move&) const = default;
};

}  // namespace cthanoi
