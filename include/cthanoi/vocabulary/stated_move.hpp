// The one form that the library gives to anyone's move before it judges or writes it.
#pragma once

#include <cstdint>

#include "move.hpp"
#include "peg.hpp"

namespace cthanoi::detail {

/// A move as someone stated it, with its disk or without. It may name what the puzzle lacks.
struct stated_move : peg_move {
  bool has_disk = false;
  std::uint16_t disk = 0;

  /// So that a user can compare what a `recorder` holds with a `peg_move`.
  constexpr bool operator==(const peg_move& other) const {
    return from == other.from && to == other.to;
  }
  constexpr bool operator==(const stated_move&) const = default;
};

/// Stands for a number that no disk can have, as `no_peg` does for a peg.
inline constexpr std::uint16_t no_disk = 0xFFFF;

}  // namespace cthanoi::detail
