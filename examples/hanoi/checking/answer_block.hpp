// The author's own marks around an answer: <answer> and </answer>.
#pragma once

#include <cstddef>
#include <optional>

#include "reading.hpp"

namespace program {

struct answer_block {
  std::size_t begin;
  std::size_t end;  ///< If it is never closed, that of the text.

  /// It stands in a sentence and shows no move, as in "Format: <answer>your moves</answer>".
  bool may_be_an_example;
};

/// A tag that a sentence only speaks of opens no block.
std::optional<answer_block> last_answer_block(const reading::lexer& text,
                                              const reading::setting& puzzle);

}  // namespace program
