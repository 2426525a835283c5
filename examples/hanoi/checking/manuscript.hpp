// A text that is being checked, and the library's reader for any part of it.
//
// The reader is in the library's `detail`. This program ships with the library and may use it, so
// that there is one lexer. Other programs should not.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace program {

namespace ct = cthanoi;
namespace reading = cthanoi::detail;
using reading::record;
using reading::role;
using reading::symbol;

/// An offset in a text. Four bytes are enough for the longest input, and there may be one a move.
using offset = std::uint32_t;

/// The bytes from `begin` up to `end`.
struct stretch {
  offset begin = 0;
  offset end = 0;

  [[nodiscard]] bool empty() const { return begin >= end; }
  [[nodiscard]] bool holds(offset place) const { return begin <= place && place < end; }
};

inline constexpr std::string_view white_space = " \t\r\n";

/// The number of the line that holds an offset, from 1.
inline std::uint64_t line_at(std::string_view text, std::size_t place) {
  const std::string_view above = text.substr(0, place);
  auto line = 1 + static_cast<std::uint64_t>(std::ranges::count(above, '\n'));
  for (std::size_t at = above.find('\r'); at != above.npos; at = above.find('\r', at + 1))
    line += reading::excerpt::of(text).ends_a_line_at(at) ? 1U : 0U;
  return line;
}

class manuscript {
 public:
  /// The labels must outlive the manuscript.
  manuscript(std::string text, const ct::game& start, ct::peg_labels labels)
      : text_(std::move(text)), start_(start), labels_(labels), sorter_(start, labels) {}

  [[nodiscard]] const ct::game& start() const { return start_; }
  [[nodiscard]] ct::peg_labels labels() const { return labels_; }
  [[nodiscard]] const reading::sorter& sorter() const { return sorter_; }

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] stretch whole() const { return {0, static_cast<offset>(text_.size())}; }
  [[nodiscard]] std::string_view operator[](stretch part) const {
    return text().substr(part.begin, part.end - part.begin);
  }

  /// Where some bytes of this text are, such as a record's.
  [[nodiscard]] stretch place_of(std::string_view bytes) const {
    const auto begin = static_cast<offset>(bytes.data() - text_.data());
    return {begin, begin + static_cast<offset>(bytes.size())};
  }

  /// The offsets of its tokens are those of the whole text. Its lines count from 1 in the part.
  [[nodiscard]] reading::lexer tokens_in(stretch part) const {
    reading::lexer tokens(text().substr(0, part.end), labels_);
    tokens.at = part.begin;
    return tokens;
  }
  [[nodiscard]] reading::records records_in(stretch part) const {
    return {tokens_in(part), start_.pegs()};
  }

  /// The record that begins at an offset.
  [[nodiscard]] record record_at(offset begin) const {
    return records_in({begin, whole().end}).next();
  }

  [[nodiscard]] offset start_of_line(offset place) const {
    while (place > 0 && !is_line_break(place - 1)) --place;
    return place;
  }
  [[nodiscard]] offset end_of_line(offset place) const {
    return static_cast<offset>(reading::excerpt::of(text_).end_of_line(place));
  }

  /// A part without the white space at its ends.
  [[nodiscard]] stretch trimmed(stretch part) const {
    const auto is_white = [&](offset at) { return white_space.find(text_[at]) != text_.npos; };
    while (!part.empty() && is_white(part.end - 1)) --part.end;
    while (!part.empty() && is_white(part.begin)) ++part.begin;
    return part;
  }

  /// Turns all but the line breaks into spaces, so that everything else keeps its place and line.
  void blank(stretch part) {
    for (offset at = part.begin; at < part.end; ++at) {
      if (!is_line_break(at)) text_[at] = ' ';
    }
  }

  /// Blanks an aside with the signs that lead to it, as the colon does in "A to C: [[2], [], [1]]".
  void blank_with_signs(stretch aside) {
    constexpr std::string_view signs = " :=->";
    constexpr std::string_view arrow = "\xE2\x86\x92";  // U+2192
    constexpr offset farthest = 8;
    std::string_view before = text().substr(0, aside.begin);
    before.remove_prefix(before.size() - std::min<std::size_t>(before.size(), farthest));
    while (!before.empty() && signs.find(before.back()) != signs.npos) before.remove_suffix(1);
    if (before.ends_with(arrow)) before.remove_suffix(arrow.size());
    aside.begin = place_of(before).end;
    blank(aside);
  }

 private:
  [[nodiscard]] bool is_line_break(offset at) const {
    return text_[at] == '\n' || text_[at] == '\r';
  }

  std::string text_;
  ct::game start_;
  ct::peg_labels labels_;
  reading::sorter sorter_;
};

}  // namespace program
