// Reading moves, first stage: from UTF-8 text to tokens. It knows no puzzle and no language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../text/utf8.hpp"
#include "../text/write.hpp"
#include "characters.hpp"
#include "comments.hpp"
#include "symbols.hpp"

namespace cthanoi::detail {

/// Stands for a number that is negative or too large.
inline constexpr std::uint64_t out_of_range = ~std::uint64_t{0};

struct token {
  symbol kind = symbol::end;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::uint64_t number = 0;
  int label = 0;               // Which of the user's labels it is, from 1. A number may be one too.
  const char* flaw = nullptr;  // Why it cannot be read.
};

/// Gives the tokens of a text one at a time. To look ahead, read from a copy.
class lexer {
 public:
  constexpr lexer(std::string_view source, peg_labels labels, std::uint64_t first_line = 1)
      : text(excerpt::of(source)), line(first_line), has_labels(!labels.empty()), labels_(labels) {}

  constexpr token next() {
    while (at < text.size) {
      const symbol begun = symbols.begun_by[static_cast<unsigned char>(text.bytes[at])];
      if (begun == symbol::space) {
        ++at;
        continue;
      }
      token found{begun, at};
      read(found);
      found.end = at;
      if (found.kind != symbol::punctuation) return found;
    }
    return {symbol::end, at, at};
  }

  [[nodiscard]] constexpr token peek() const { return lexer(*this).next(); }
  [[nodiscard]] constexpr excerpt spelling_of(const token& t) const noexcept {
    return {text.bytes + t.begin, t.end - t.begin};
  }
  [[nodiscard]] constexpr peg_labels labels() const noexcept { return labels_; }

  excerpt text;
  std::size_t at = 0;
  std::uint64_t line;
  bool has_labels;

  /// A comment that opens while this is set gives no tokens. Any other is read like the rest of the
  /// text, and its tokens are those that begin before `comment_end`.
  bool drops_comments = false;
  std::size_t comment_end = 0;

 private:
  /// Reads on from a token's first byte to its last, and corrects its kind.
  constexpr void read(token& found) {
    if (found.kind == symbol::number) return read_number(found);
    if (has_labels && read_label(found)) return;
    if (found.kind == symbol::word) return read_word(found);
    if (found.kind == symbol::line_break) return read_line_break(found);
    if (found.kind == symbol::punctuation) return read_punctuation(found);
    if (found.kind == symbol::back_arrow) return read_left_angle(found);
    ++at;
  }

  constexpr void read_line_break(token& found) {
    if (text.ends_a_line_at(at)) {
      ++line;
    } else {
      found.kind = symbol::punctuation;
    }
    ++at;
  }

  constexpr void read_punctuation(token& found) {
    constexpr char escape = '\x1B';
    const char first = text.bytes[at];
    if (first == '\0' || first == escape) {
      found.kind = symbol::word;
      found.flaw = "it has a zero byte or a colour code, so it is not plain UTF-8 text";
    }
    const bool begins_an_arrow = first == '-' && text[at + 1] != '-';
    if (begins_an_arrow || !may_open_a_comment(first) || !read_comment()) ++at;
  }

  /// A '<' is an arrow, unless it opens a tag such as <br>, </li> or <!-- a comment -->.
  constexpr void read_left_angle(token& found) {
    const unsigned after = text[at + 1];
    const bool is_a_tag =
        after == '/' || after == '!' || (is_latin(after) && is_latin(text[at + 2]));
    if (is_a_tag) found.kind = symbol::punctuation;
    if (!is_a_tag || !read_comment()) ++at;
  }

  /// Notes a comment that opens here, and returns whether it was dropped.
  constexpr bool read_comment() {
    if (at < comment_end) return false;
    comment_end = end_of_comment(text, at);
    const bool is_a_heading = text[at] == '#' && text[at + 1] == '#';
    if (!drops_comments || comment_end == at || is_a_heading) return false;
    for (; at < comment_end; ++at) line += text.ends_a_line_at(at) ? 1U : 0U;
    return true;
  }

  constexpr void read_number(token& found) {
    const bool is_negative = follows_a_minus_sign();
    for (unsigned digit = text[at]; digit >= '0' && digit <= '9'; digit = text[++at]) {
      const bool has_room = found.number < out_of_range / 10;
      found.number = has_room ? 10 * found.number + (digit - '0') : out_of_range;
    }
    if (is_negative) found.number = out_of_range;
    if (is_digit(text[at + 1])) read_fraction(found);
    if (has_labels) read_label(found);
  }

  /// The dashes in "1-3", "disk-1", "1--3" and "3<-1" are no signs.
  [[nodiscard]] constexpr bool follows_a_minus_sign() const {
    const unsigned sign = text[at - 1];
    if (sign != '-') return sign >= 0x80 && text.has_at(at - 3, spelt("\xE2\x88\x92"));  // U+2212
    const unsigned before = text[at - 2];
    return before != '-' && before != '<' && !is_digit(before) && !is_latin(before);
  }

  /// "1.0" is a whole number, as spreadsheets write it. "1.5", "1.000", "1e3" and "0x1" are not.
  constexpr void read_fraction(token& found) {
    const std::size_t point = at;
    const char sign = lower_case(text.bytes[point]);
    if (sign != '.' && sign != 'e' && sign != 'x') return;
    ++at;
    while (is_digit(text[at])) ++at;
    const excerpt fraction = text.between(point, at);
    if (fraction != spelt(".0") && fraction != spelt(".00"))
      found.flaw = "a number is not a whole one";
  }

  /// Takes the longest of the user's labels that stands here, and returns whether there is one. It
  /// may begin with a number that has just been read.
  constexpr bool read_label(token& found) {
    const std::string_view* const names = labels_.data();  // A span's iterators cost a call a step.
    const auto count = static_cast<int>(labels_.size());
    for (int place = 1; place <= count; ++place) {
      const excerpt name{names[place - 1].data(), names[place - 1].size()};
      const std::size_t end = found.begin + name.size;
      if (end < at || name.size == 0 || !text.has_at(found.begin, name)) continue;
      if (is_part_of_a_longer_term(found.begin, end)) continue;
      if (end > at) found = {symbol::label, found.begin};
      if (found.number == out_of_range) continue;  // "-1" is not the label "1".
      found.label = place;
      at = end;
    }
    return found.label != 0;
  }

  [[nodiscard]] constexpr bool is_part_of_a_longer_term(std::size_t begin, std::size_t end) const {
    if (is_digit(text[end - 1])) return is_digit(text[end]);
    return text.letter_size(begin) != 0 && text.letter_size(end) != 0;
  }

  constexpr void read_word(token& found) {
    std::size_t size = text.letter_size(at);
    if (size == 0) return read_wide_character(found);
    while (size != 0) {
      at += size;
      size = size_of_next_in_word();
    }
    const unsigned before = text[found.begin - 1];
    if (at == found.begin + 1) {
      found.kind = symbol::letter;
    } else if (before == '\\' || before == '&') {
      found.kind = symbol_named(text.between(found.begin, at));
    }
  }

  /// The bytes in the next letter, or in an apostrophe before one, or 0 if the word ends here.
  [[nodiscard]] constexpr std::size_t size_of_next_in_word() const {
    const unsigned next = text[at];
    if (next >= 'a' && next <= 'z') return 1;  // The usual cases come first.
    if (next < '\'') return 0;
    const bool is_curly = next == 0xE2 && text.has_at(at, spelt("\xE2\x80\x99"));  // U+2019
    const std::size_t apostrophe = is_curly ? 3 : (next == '\'' ? 1 : 0);
    const std::size_t letter = text.letter_size(at + apostrophe);
    return letter == 0 ? 0 : apostrophe + letter;
  }

  /// Reads a character beyond ASCII that is no letter.
  constexpr void read_wide_character(token& found) {
    wide_character wide{text[at] & 0x0F};
    for (++at; continues_a_character(text[at]); ++at)
      wide.code = wide.code << 6 | (text[at] & 0x3F);
    found.kind = at - found.begin < 3 ? symbol::punctuation : wide.kind();
    if (found.kind == symbol::word && wide.is_full_width())
      found.flaw = "it has a full-width digit or letter";
  }

  peg_labels labels_;
};

}  // namespace cthanoi::detail
