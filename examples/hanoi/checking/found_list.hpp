// A part of a text that may be its answer.
#pragma once

#include <cstdint>
#include <optional>

#include "manuscript.hpp"

namespace program {

/// How clearly a list is one, from least to most.
enum class clarity : std::uint8_t {
  values_in_prose,  // "Disco 1 de A a C", but also "so 2 of 3 are done".
  pegs,             // "A->C", "A to C", "1 3".
  disks_and_pegs,   // "Move disk 1 from A to C".
  announced,        // After words such as "final answer".
  bracketed         // "[[1, 0, 2]]".
};

struct found_list {
  stretch place{};
  offset second_move = 0;  // Or the first, if it is the only one. Its wording has no lead-in.
  offset last_move = 0;
  std::uint32_t moves = 0;
  clarity is = clarity::pegs;
  bool solves = false;  // By its pegs alone. It is not known for a list in brackets.
  bool is_double_spaced = false;

  /// Whether it is one move that is set out like those of the list before it, and is none of them.
  bool is_a_stray_move = false;

  /// Where a shorter list that solves the puzzle would begin, if nothing but playing shows that.
  std::optional<offset> possible_restart{};

  /// A move in other words that stands inside it, if the list solves the puzzle without such moves.
  std::optional<offset> intruder{};

  /// From the nearest such move above it to just inside the nearest below, or to its own ends.
  stretch with_neighbours{};
};

}  // namespace program
