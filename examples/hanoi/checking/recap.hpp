// An essay may go through its moves again below its list, with other text between them.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "reading.hpp"

namespace program {

/// Follows such moves, to see that they only quote the list and are no answer of their own.
class recap {
 public:
  recap(reading::list_reader list, const reading::naming& names, const reading::setting& puzzle);

  /// Whether the list has each move of one more line. Moves in one pattern must keep its order.
  bool quotes(const reading::lexer& line);

  /// Whether moves in one pattern have gone through most of the list, but not all of it.
  [[nodiscard]] bool leaves_moves_out() const {
    return 2 * most_quoted_ > size_ && most_quoted_ < size_;
  }

 private:
  /// How far the moves in one pattern have come.
  struct progress {
    std::size_t next_place = 0;
    std::size_t quoted = 0;
  };

  const reading::naming names_;
  const reading::setting& puzzle_;
  std::size_t size_ = 0;
  std::map<std::pair<ct::peg, ct::peg>, std::vector<std::size_t>> places_;  // Of each move.
  std::string last_pattern_;
  progress so_far_;
  std::size_t most_quoted_ = 0;
};

}  // namespace program
