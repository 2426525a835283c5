// A place in a text, which moves on one token at a time. To look ahead, read from a copy.
//
// It passes over all that may differ from one move to the next: spaces, separators, brackets,
// colour codes, links such as "and then", and comments among bracket groups.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../text/write.hpp"
#include "characters.hpp"
#include "excerpt.hpp"
#include "lexicon.hpp"
#include "token.hpp"

namespace cthanoi::detail::reading {

class lexer {
 public:
  constexpr lexer() = default;
  constexpr lexer(excerpt source, peg_labels names) : text(source), labels(names) {}

  /// Moves up to the next token. A label such as "*", or the sign of "-1", looks like a separator.
  /// It is taken as one, once, if it is among the `expected` ones.
  constexpr void pass_separators(excerpt expected = {}) {
    while (true) {
      while (text[at] == ' ' || text[at] == ',') ++at;
      if (is_at_a_plain_token()) return;
      const token found = token_at(text, at, labels);
      if (found.kind == symbol::opening) {
        open_group(found);
      } else if (found.kind == symbol::closing) {
        note(bracket::closes, found);
        ++groups_closed;
      } else if (found.kind <= symbol::separator || is_a_link(found)) {
        at = found.end;
      } else if (found.kind == symbol::line_break && at < group_end_) {
        pass(found);
      } else if (found.is_a_value() && is_expected_separator(expected)) {
        expected = {};
        ++at;
      } else if (found.kind != symbol::sign || last_bracket_ == bracket::none || !pass_comments()) {
        return;
      }
    }
  }

  constexpr token peek() {
    pass_separators();
    return token_at(text, at, labels);
  }

  /// Moves past the token that `peek` gave.
  constexpr void pass(const token& found) {
    if (found.kind != symbol::line_break) return pass_to(found.end);
    at = found.end;
    ++line;
    if (found.begin >= group_end_) gap_begin = at;
  }

  constexpr void pass_to(std::size_t end) {
    at = end;
    gap_begin = end;
    last_bracket_ = bracket::none;
    groups_closed = 0;
  }

  /// Moves on to a place, and reads nothing on the way but line breaks.
  constexpr void jump_to(std::size_t place) {
    for (; at < place; ++at) {
      if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) ++line;
    }
  }

  constexpr token next() {
    const token found = peek();
    pass(found);
    return found;
  }

  constexpr void pass_line() {
    while (!next().ends_a_line()) continue;
  }

  /// Moves up to the next token, on this line or a later one. Returns how many lines that ended.
  constexpr std::uint64_t pass_line_breaks() {
    std::uint64_t count = 0;
    for (pass_separators(); ascii_class_at(at) == symbol::line_break; pass_separators()) {
      pass(token_at(text, at));
      ++count;
    }
    return count;
  }

  [[nodiscard]] constexpr lexer start_of_line() const {
    lexer start(text, labels);
    start.line = line;
    start.at = at;
    while (start.at > 0 && ascii_class_at(start.at - 1) != symbol::line_break) --start.at;
    start.gap_begin = start.at;
    return start;
  }

  [[nodiscard]] constexpr bool has_finished_its_line() const {
    lexer ahead = *this;
    return ahead.peek().ends_a_line();
  }

  [[nodiscard]] constexpr bool is_at_the_end() const { return at == text.size; }
  [[nodiscard]] constexpr bool is_in_a_group() const { return at < group_end_; }
  [[nodiscard]] constexpr excerpt spelling_of(const token& found) const {
    return text.between(found.begin, found.end);
  }

  // What the separators since the last token have had: "[" at their end, or "]]".
  [[nodiscard]] constexpr bool has_opened_a_group() const {
    return last_bracket_ == bracket::opens;
  }
  [[nodiscard]] constexpr bool has_closed_a_list() const { return groups_closed > 1; }

  excerpt text;
  peg_labels labels;
  std::size_t groups_closed = 0;  // Since the last token.
  std::size_t at = 0;
  std::size_t gap_begin = 0;  // Where the separators on this line before `at` begin.
  std::uint64_t line = 1;

 private:
  enum class bracket : std::uint8_t { none, opens, closes };

  /// Whether a token begins here for certain. For most, that is far quicker to see than to read
  /// them.
  [[nodiscard]] constexpr bool is_at_a_plain_token() const {
    const symbol kind = ascii_class_at(at);
    if (kind == symbol::word)
      return !is_latin(text[at + 1]) || !dictionary.may_begin_a_link(text[at]);
    if (kind == symbol::line_break) return at >= group_end_;
    return kind == symbol::number || kind == symbol::arrow;
  }

  [[nodiscard]] constexpr bool is_a_link(const token& found) const {
    return found.kind == symbol::word && dictionary.look_up(spelling_of(found)) == meaning::link;
  }

  [[nodiscard]] constexpr bool is_expected_separator(excerpt expected) const {
    return expected.has(text[at]) && ascii_class_at(at) <= symbol::closing;
  }

  [[nodiscard]] constexpr symbol ascii_class_at(std::size_t place) const {
    return text[place] < 0x80 ? ascii.class_of[text[place]] : symbol::sign;
  }

  /// A group is a short pair of brackets with no other inside. It stays on one line, wherever its
  /// writer broke it.
  constexpr void open_group(const token& found) {
    constexpr std::size_t longest_group = 200;
    note(bracket::opens, found);
    group_end_ = 0;
    for (std::size_t place = at; place < at + longest_group; ++place) {
      place = text.past_colour_codes(place);
      const symbol kind = ascii_class_at(place);
      if (kind == symbol::opening) return;
      if (kind == symbol::closing || place == text.size) {
        group_end_ = place + 1;
        return;
      }
    }
  }

  constexpr void note(bracket kind, const token& found) {
    last_bracket_ = kind;
    line_of_bracket_ = line;
    at = found.end;
  }

  /// Where the comment at a place ends, or that place if none is there. "## Title" and "#3" are
  /// none.
  [[nodiscard]] constexpr std::size_t end_of_comment(std::size_t place) const {
    if (text.has_at(place, spelt("/*"))) {
      while (place < text.size && !text.has_at(place, spelt("*/"))) ++place;
      return place < text.size ? place + 2 : place;
    }
    const symbol next = ascii_class_at(place + 1);
    const bool is_a_hash = text[place] == '#' && (next == symbol::space || next == symbol::word);
    if (!is_a_hash && !text.has_at(place, spelt("//"))) return place;
    while (place < text.size && ascii_class_at(place) != symbol::line_break) ++place;
    return place;
  }

  /// Passes over a comment on the line of a bracket, or the lines of comments between two groups.
  /// Returns whether there was any.
  constexpr bool pass_comments() {
    std::size_t end = end_of_comment(at);
    const bool follows_a_prompt = text.between(gap_begin, at).has(':');
    if (end == at || follows_a_prompt) return false;
    if (line != line_of_bracket_) {
      for (std::size_t before = at; end != before; end = end_of_comment(end)) {
        while (end < text.size && text[end] <= ' ') ++end;
        before = end;
      }
      const symbol after = ascii_class_at(end);
      if (has_closed_a_list() || (after != symbol::opening && after != symbol::closing))
        return false;
    }
    jump_to(end);
    return true;
  }

  bracket last_bracket_ = bracket::none;  // Since the last token.
  std::uint64_t line_of_bracket_ = 0;
  std::size_t group_end_ = 0;
};

}  // namespace cthanoi::detail::reading
