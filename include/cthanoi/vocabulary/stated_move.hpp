// The one form that the library gives to anyone's move before it judges or writes it.
#pragma once

#include <cstdint>

#include "limits.hpp"
#include "move.hpp"
#include "peg.hpp"

namespace cthanoi::detail {

/// A move as someone stated it, with its disk or without.
struct stated_move : peg_move {
  bool has_disk = false;
  std::uint16_t disk = 0;

  constexpr bool operator==(const peg_move& other) const {
    return from == other.from && to == other.to;
  }
  constexpr bool operator==(const stated_move&) const = default;
};

/// What stands for a peg or a disk that is out of range. No puzzle has either.
inline constexpr peg no_peg = static_cast<peg>(max_pegs);
inline constexpr std::uint16_t no_disk = 0xFFFF;

}  // namespace cthanoi::detail
