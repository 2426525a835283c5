// The text around the moves that a pattern fits. It is read by the library's lexer, and may have
// nothing in it that could be another move.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "manuscript.hpp"
#include "pattern_matcher.hpp"

namespace program {

/// What the words before a move say of it.
struct preamble {
  int unusual_words = 0;
  bool denies_it = false;
  bool speaks_of_the_tower = false;
};

class margin_reader {
 public:
  /// The labels must outlive the reader.
  margin_reader(const ct::game& start, ct::peg_labels labels)
      : labels_(labels), sorter_(start, labels) {}

  [[nodiscard]] preamble preamble_in(std::string_view words) const;
  [[nodiscard]] bool takes_a_move_back(std::string_view words) const;

  /// Whether a margin could hold a move, other than the one `beside` it in other words. Bare
  /// numbers can be pegs only in a list that `counts_pegs`.
  [[nodiscard]] bool could_hold_a_move(std::string_view margin, const std::optional<match>& beside,
                                       bool counts_pegs) const;

  /// Whether a line states the task in such a way that it could also be one move.
  [[nodiscard]] bool could_sum_up(std::string_view line) const;

 private:
  [[nodiscard]] bool is_a_title(const record& r) const;
  [[nodiscard]] bool could_be_a_move(const record& r, bool counts_pegs) const;

  ct::peg_labels labels_;
  reading::sorter sorter_;
};

}  // namespace program
