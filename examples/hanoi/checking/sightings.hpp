// The moves that a text seems to have, in brief, before it is known which of them are the answer.
#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <map>
#include <span>

#include "found_list.hpp"
#include "manuscript.hpp"

namespace program {

/// What stands between two moves, from least to most.
enum class gap : std::uint8_t {
  none,
  empty_lines,
  prose,
  restart  // Words such as "start again" or "final answer".
};

/// One move. A text may have sixty million, so its members are as narrow as they can be, and it
/// takes eight bytes.
struct sighting {
  static constexpr unsigned most_words = 7;
  static constexpr unsigned most_lines = 15;

  offset begin : 28;
  unsigned lines_before : 4;  // Since the last move, up to `most_lines`.
  unsigned from : 8;          // As the text numbers it, or from 1 if it is named.
  unsigned to : 8;
  gap before : 2;
  unsigned unusual_words : 3;  // Up to `most_words`.
  unsigned initial : 5;        // Of its first word, from 1 for A, or 0 if it has no word.
  bool is_numbered : 1;
  bool could_be_the_task : 1;  // It has the whole tower's pegs, and no disk.
  bool names_its_disk : 1;
  bool has_a_lead_in : 1;
  bool has_words_after : 1;
  bool repeats_in_another_style : 1;  // As "[1, 0, 2]" does under "Move disk 1 from 0 to 2".
};

/// Moves can be in one list only if these are the same.
struct form {
  int values = 0;
  bool counts_pegs = false;

  /// Of a record with words but no direction, which may be mere prose. Otherwise it is 0.
  char first_letter = 0;

  auto operator<=>(const form&) const = default;
};

/// All the moves of one form, in the order of the text. They may make several lists.
using trail = std::deque<sighting>;

/// The moves of a part, outside the lists that it is known to have. It blanks what only repeats or
/// explains a move: a heading above it, or an aside on its line.
std::map<form, trail> sight_moves(manuscript& text, stretch part,
                                  std::span<const found_list> known);

}  // namespace program
