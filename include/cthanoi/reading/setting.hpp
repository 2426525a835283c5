// What the reader knows of the puzzle, and how it turns a value of the text into a peg.
#pragma once

#include <cstdint>

#include "../playing/game.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/peg.hpp"
#include "token.hpp"

namespace cthanoi::detail::reading {

/// What the user has said about the numbers of the disks.
enum class disk_numbers : std::uint8_t { unsaid, from_0, from_1 };

struct setting {
  constexpr setting(const game& board, bool labels_are_given, disk_numbers said)
      : start(board),
        pegs(static_cast<std::uint64_t>(board.pegs())),
        disks(static_cast<std::uint64_t>(board.goal().disks())),
        has_labels(labels_are_given),
        numbers(said) {}

  /// Whether a value names a peg, if numbers may count from 0 or from 1.
  [[nodiscard]] constexpr bool may_be_a_peg(const token& value) const {
    if (value.label != 0) return true;
    if (value.kind == symbol::number) return value.number <= pegs;
    return value.kind == symbol::name && !has_labels && value.number < pegs;
  }

  const game& start;
  std::uint64_t pegs;
  std::uint64_t disks;
  bool has_labels;
  disk_numbers numbers;
};

/// One way in which a text may name its pegs.
struct peg_naming {
  enum class by : std::uint8_t { labels, alphabet, other_letters, numbers_from_0, numbers_from_1 };

  by scheme = by::alphabet;

  /// For other letters: from 1, or 0 if a letter is not used.
  std::uint8_t place_of_letter[letters_in_the_alphabet]{};

  [[nodiscard]] constexpr bool counts() const { return scheme >= by::numbers_from_0; }

  /// It is `no_peg` if the value names none.
  [[nodiscard]] constexpr peg peg_of(const token& value) const {
    std::uint64_t index = value.number;
    if (scheme == by::labels) {
      index = value.label - std::uint64_t{1};
    } else if (counts() != (value.kind == symbol::number)) {
      return no_peg;
    } else if (scheme == by::numbers_from_1) {
      --index;
    } else if (scheme == by::other_letters && index < letters_in_the_alphabet) {
      index = place_of_letter[index] - std::uint64_t{1};
    }
    return index < max_pegs ? static_cast<peg>(index) : no_peg;
  }
};

}  // namespace cthanoi::detail::reading
