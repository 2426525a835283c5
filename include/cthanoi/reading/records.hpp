// Reading moves, second of three stages: from tokens to records.
//
// A record is a line, an innermost bracket group, or the part of a line around one arrow.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tokens.hpp"

namespace cthanoi::detail {

struct record {
  static constexpr int most_values = 4;  // Step, disk, from, to.

  value values[most_values]{};
  int size = 0;  // How many values it has, up to one too many. 0 at the end of the text.
  std::string_view text{};
  std::uint64_t line = 0;
  std::string_view flaw{};        // Why it cannot be read, whatever its values are.
  std::string_view first_word{};  // Moves in one text tend to share it; a title does not.
  bool has_arrow = false;
  bool says_from = false;
  bool is_reversed = false;  // "C <- A", "to C from A".
  bool is_heading = false;   // Marked as one, or about the whole puzzle.
  bool speaks_of_moves = false;

  [[nodiscard]] constexpr bool empty() const noexcept { return size == 0 && flaw.empty(); }
  [[nodiscard]] constexpr const value& from() const { return values[size - (is_reversed ? 1 : 2)]; }
  [[nodiscard]] constexpr const value& to() const { return values[size - (is_reversed ? 2 : 1)]; }
};

class records {
 public:
  constexpr explicit records(const tokens& input) : input_(input) {}

  /// The next record that is not empty, or an empty one at the end of the text.
  constexpr record next() {
    record found;
    while (found.empty() && !ended_) found = read();
    return found;
  }

 private:
  constexpr record read() {
    record found;
    const std::size_t begin = input_.offset();
    std::size_t end = begin;
    std::string_view word;  // The word just before this token.
    bool in_group = false;
    bool after_arrow = false;
    bool reversed = false;
    bool complete = false;
    for (bool more = true; more;) {
      const tokens before = input_;
      const token next = input_.next();
      const int group = next.kind == symbol::open && !in_group ? values_in_group() : 0;
      if ((complete && is_value(next)) || (group > 1 && found.size > 1)) {
        input_ = before;  // This token begins the next record.
        break;
      }
      if (next.kind == symbol::end || (next.kind == symbol::line_break && !in_group)) {
        ended_ = next.kind == symbol::end;
        end = next.begin;
        break;
      }
      if (found.size == 0) found.line = input_.line();
      if (next.kind == symbol::word && next.flaw.empty()) note(found, input_.since(next.begin));
      if (!next.flaw.empty()) found.flaw = next.flaw;
      if (next.kind == symbol::arrow || next.kind == symbol::back_arrow) {
        found.has_arrow = after_arrow = found.size > 0;
        reversed = next.kind == symbol::back_arrow;
      }
      if (is_value(next) && !(found.size == 0 && is_step_number(next, word, found))) {
        if (found.size < record::most_values) found.values[found.size] = next.value;
        if (found.size <= record::most_values) ++found.size;
        found.is_reversed = reversed;
        complete = after_arrow && !in_group && found.size <= record::most_values &&
                   found.from().is_number == found.to().is_number;
        after_arrow = reversed = false;
      }
      word = next.kind == symbol::word ? input_.since(next.begin) : std::string_view();
      reversed = (reversed || same_word(word, "from")) && !same_word(word, "to");
      more = group <= record::most_values && !(in_group && next.kind == symbol::close);
      in_group = in_group || group > 1;
      if (!complete || is_value(next)) end = input_.offset();
    }
    found.text = trimmed(input_.since(begin).substr(0, end - begin));
    found.is_heading = found.is_heading || found.text.starts_with('#') || found.text.ends_with(':');
    return found;
  }

  static constexpr bool is_value(const token& t) noexcept { return t.kind == symbol::value; }

  /// Just after an opening bracket: how many values it encloses. A group with one value or none is
  /// punctuation. One that is too much for a record counts as more than `most_values`.
  [[nodiscard]] constexpr int values_in_group() const {
    tokens ahead = input_;
    for (int values = 0, arrows = 0; values <= record::most_values && arrows < 2;) {
      const token next = ahead.next();
      if (next.kind == symbol::close) return values;
      if (next.kind == symbol::open || next.kind == symbol::end) break;
      values += is_value(next) ? 1 : 0;
      arrows += next.kind == symbol::arrow || next.kind == symbol::back_arrow ? 1 : 0;
    }
    return record::most_values + 1;
  }

  /// Whether a record's first value is marked as its step: "3.", "3)", "#3", "Step 3", "Move 3:".
  [[nodiscard]] constexpr bool is_step_number(const token& number, std::string_view word,
                                              const record& so_far) const {
    const unsigned after = input_.byte(input_.offset());
    const bool listed = after == '.' || after == ')' || input_.byte(number.begin - 1) == '#';
    return number.value.is_number &&
           ((listed && so_far.first_word.empty()) || same_word(word, "step") ||
            (same_word(word, "move") && after == ':'));
  }

  static constexpr void note(record& found, std::string_view word) {
    if (found.first_word.empty()) found.first_word = word;
    if (word.size() < 4) return;
    found.says_from = found.says_from || same_word(word, "from");
    found.is_heading = found.is_heading || same_word(word, "hanoi") || same_word(word, "disks") ||
                       same_word(word, "discs") || same_word(word, "pegs");
    found.speaks_of_moves =
        found.speaks_of_moves || same_word(word, "moves") || same_word(word, "steps");
  }

  static constexpr std::string_view trimmed(std::string_view text) {
    const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    while (!text.empty() && (is_blank(text.front()) || text.front() == ',')) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
  }

  tokens input_;
  bool ended_ = false;
};

}  // namespace cthanoi::detail
