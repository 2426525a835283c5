// Reading a list by a pattern, as `hanoi moves --format` writes it.
#pragma once

#include <string_view>

#include "../asking/peg_names.hpp"
#include "manuscript.hpp"
#include "margins.hpp"
#include "pattern_matcher.hpp"

namespace program {

inline constexpr std::string_view may_have_several_lists =
    "it may have several lists, and the one that begins here is right";

class pattern_reader {
 public:
  /// Refuses a pattern that does not tell the move. `labels` must outlive the reader.
  pattern_reader(std::string_view pattern, const ct::game& start, const peg_names& labels,
                 reading::disk_numbers numbers)
      : matcher_(pattern, start, labels, numbers == reading::disk_numbers::from_0),
        margins_(start, labels.names()),
        numbers_(numbers) {}

  /// Plays the moves as they are found, so it needs no memory beyond the text.
  [[nodiscard]] ct::verdict judge(reading::replay& so_far, std::string_view text) const;

 private:
  class pass;

  pattern_matcher matcher_;
  margin_reader margins_;
  reading::disk_numbers numbers_;
};

}  // namespace program
