// The lists of a text that has other things in it.
#pragma once

#include "reading.hpp"

namespace program {

class lists {
 public:
  lists(const reading::lexer& text, const patterns& stated, const reading::setting& puzzle)
      : all_(text, puzzle), stated_(stated), puzzle_(puzzle) {}

  /// One move alone is a list only if it solves the puzzle.
  reading::maybe<reading::candidate> next();

  [[nodiscard]] reading::wording wording_of(const reading::candidate& list) const;

  /// Judges a part of the text by the pattern of one of its lists.
  [[nodiscard]] outcome judge(const reading::candidate& list, const reading::lexer& part) const;

  /// Whether its moves alone are a solution, in any reading.
  [[nodiscard]] bool may_be_right(const reading::candidate& list) const;

 private:
  [[nodiscard]] outcome judge_alone(const reading::candidate& list) const;
  [[nodiscard]] bool is_a_whole_solution(const reading::candidate& one_move) const;

  reading::candidates all_;
  const patterns& stated_;
  const reading::setting& puzzle_;
};

}  // namespace program
