// Text as a list of moves. A list is one pattern, repeated: inference.hpp finds the pattern, and
// judge.hpp judges the text by it.
#pragma once

#include <concepts>
#include <string_view>

#include "../checking/list_kind.hpp"
#include "../checking/replay.hpp"
#include "../text/write.hpp"
#include "../vocabulary/verdict.hpp"
#include "inference.hpp"
#include "judge.hpp"
#include "lexer.hpp"
#include "setting.hpp"

namespace cthanoi {

/// A text whose pegs or disks have the user's own names. It is a `list_of_moves`, and makes no
/// copies.
struct labelled_text {
  std::string_view text;
  peg_labels labels{};
  bool disks_from_0 = false;  ///< Whether the text calls the smallest disk 0.
};

namespace detail {

template <>
struct list_kind<labelled_text> {
  static constexpr verdict judge(replay& so_far, const labelled_text& list) {
    using reading::disk_numbers;
    const disk_numbers numbers = list.disks_from_0 ? disk_numbers::from_0 : disk_numbers::unsaid;
    const reading::setting puzzle(so_far.board, !list.labels.empty(), numbers);
    const reading::lexer text(reading::excerpt::of(list.text), list.labels);
    const reading::judgement found =
        reading::judge_by(reading::infer_pattern(text, puzzle), text, puzzle);
    so_far = found.game_so_far;
    return found.result;
  }
};

template <std::convertible_to<std::string_view> Text>
struct list_kind<Text> {
  static constexpr verdict judge(replay& so_far, std::string_view text) {
    return list_kind<labelled_text>::judge(so_far, labelled_text{text, {}});
  }
};

}  // namespace detail
}  // namespace cthanoi
