// The token that stands at one place of a text: a word, a number, an arrow, a separator and so on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../text/write.hpp"
#include "../vocabulary/limits.hpp"
#include "characters.hpp"
#include "excerpt.hpp"

namespace cthanoi::detail::reading {

/// Stands for a number that is negative or too large.
inline constexpr std::uint64_t out_of_range = ~std::uint64_t{0};

inline constexpr std::uint64_t letters_in_the_alphabet = 26;

struct token {
  symbol kind = symbol::end;
  std::uint8_t label = 0;  // Which of the user's labels it is, from 1. A number may be one too.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::uint64_t number = 0;  // For a letter, the index of its peg.

  [[nodiscard]] constexpr bool is_a_value() const noexcept { return kind >= symbol::name; }
  [[nodiscard]] constexpr bool may_stand_for_a_value() const noexcept {
    return kind >= symbol::empty_group;
  }
  [[nodiscard]] constexpr bool ends_a_line() const noexcept {
    return kind == symbol::line_break || kind == symbol::end;
  }
  [[nodiscard]] constexpr bool has_the_value_of(const token& other) const noexcept {
    return kind == other.kind && label == other.label && number == other.number;
  }
};

/// A longer row of letters or digits is several tokens. That keeps the time linear in a list with
/// nothing between its moves, such as "ABACBC".
inline constexpr std::size_t longest_token = 64;

constexpr std::size_t end_of_letters(excerpt text, std::size_t begin) noexcept {
  std::size_t end = begin;
  while (end < begin + longest_token) {
    if (is_latin(text[end])) {
      ++end;
    } else if (text[end] >= 0x80 && is_alphabetic(text.character_at(end))) {
      end += text.character_at(end).size;
    } else {
      break;
    }
  }
  return end;
}

/// "3rd" is a whole number, and so is "2.0", as spreadsheets write it. "1.5", "1.000", "1e3" and
/// "0x1" are not.
constexpr token number_at(excerpt text, std::size_t begin) noexcept {
  token found{symbol::number, 0, begin, begin};
  for (; is_digit(text[found.end]) && found.end < begin + longest_token; ++found.end) {
    const bool has_room = found.number < out_of_range / 10;
    found.number = has_room ? 10 * found.number + (text[found.end] - '0') : out_of_range;
  }

  const std::size_t suffix = found.end;
  if (is_digit(text[suffix + 1]) && spelt(".eEx").has(text[suffix])) {
    ++found.end;
    while (is_digit(text[found.end]) && found.end < suffix + longest_token) ++found.end;
    const excerpt fraction = text.between(suffix, found.end);
    if (fraction != spelt(".0") && fraction != spelt(".00")) found.kind = symbol::fraction;
  } else if (is_latin(text[suffix])) {
    const excerpt ending = text.between(suffix, end_of_letters(text, suffix));
    for (const excerpt ordinal : {spelt("st"), spelt("nd"), spelt("rd"), spelt("th")}) {
      if (ending == ordinal) found.end += ending.size;
    }
  }
  return found;
}

/// A letter that stands alone names a peg, and so do "P27" and those after it. The first letters of
/// "D1", "l'anneau" and Python's u'A' are words.
constexpr token word_at(excerpt text, std::size_t begin) noexcept {
  const std::size_t end = end_of_letters(text, begin);
  const bool is_a_prefix = text[end] == '\'' && is_latin(text[end + 1]);
  if (end > begin + 1 || is_a_prefix) return {symbol::word, 0, begin, end};

  const unsigned index = text[begin] % 32 - 1;  // In ASCII, 'A' is 65 and 'a' is 97.
  if (!is_digit(text[end])) return {symbol::name, 0, begin, end, index};
  const token digits = number_at(text, end);
  if (text.has_at(begin, spelt("p")) && digits.number > letters_in_the_alphabet)
    return {symbol::name, 0, begin, digits.end, digits.number - 1};
  return {symbol::word, 0, begin, end};
}

/// A dash is a minus sign if a number follows it, except in "1-3", "disk-1", "1--3" and "3<-1".
constexpr token dash_at(excerpt text, std::size_t begin, std::size_t end) noexcept {
  const unsigned before = text[begin - 1];
  const bool joins =
      before == '-' || before == '<' || before >= 0x80 || is_digit(before) || is_latin(before);
  if (joins || !is_digit(text[end])) return {symbol::separator, 0, begin, end};
  const token digits = number_at(text, end);
  return {digits.kind, 0, begin, digits.end, out_of_range};
}

/// An arrow that TeX names after a backslash, or HTML after an ampersand. Else it is `otherwise`.
constexpr token named_arrow_or(excerpt text, const token& otherwise) noexcept {
  const std::size_t end = end_of_letters(text, otherwise.end);
  const excerpt name = text.between(otherwise.end, end);
  const auto ends_with = [&](excerpt ending) {
    return name.has_at(name.size - ending.size, ending);
  };
  if (name[0] == 'n' || ends_with(spelt("leftrightarrow")))
    return otherwise;  // Neither way, or both.
  if (ends_with(spelt("leftarrow")) || name == spelt("gets") || name == spelt("larr"))
    return {symbol::back_arrow, 0, otherwise.begin, end};
  if (ends_with(spelt("rightarrow")) || name == spelt("to") || name == spelt("rarr"))
    return {symbol::arrow, 0, otherwise.begin, end};
  return otherwise;
}

/// A tag such as <br> or </answer> is one word, and no pair of arrows.
constexpr token tag_or(excerpt text, const token& otherwise) noexcept {
  const std::size_t name = text[otherwise.end] == '/' ? otherwise.end + 1 : otherwise.end;
  const std::size_t end = end_of_letters(text, name);
  const bool is_a_tag = end >= name + 2 && text[end] == '>';
  return is_a_tag ? token{symbol::word, 0, otherwise.begin, end + 1} : otherwise;
}

/// Colour codes are a separator.
constexpr token colour_code_or(excerpt text, const token& otherwise) noexcept {
  const std::size_t end = text.past_colour_codes(otherwise.begin);
  return end > otherwise.begin ? token{symbol::separator, 0, otherwise.begin, end} : otherwise;
}

constexpr token wide_token_at(excerpt text, std::size_t at) noexcept {
  constexpr std::uint32_t minus_sign = 0x2212;
  const character first = text.character_at(at);
  if (first.size == 0) return {symbol::sign, 0, at, at + 1};
  if (first.code == minus_sign) return dash_at(text, at, at + first.size);
  if (is_alphabetic(first)) return word_at(text, at);
  return {class_of_wide(first), 0, at, at + first.size};
}

/// Whether only indentation stands before a place on its line.
constexpr bool begins_its_line(excerpt text, std::size_t at) noexcept {
  while (text[at - 1] == ' ' || text[at - 1] == '\t') --at;
  return at == 0 || text[at - 1] == '\n' || text[at - 1] == '\r';
}

constexpr token token_at(excerpt text, std::size_t at) noexcept {
  if (at >= text.size) return {symbol::end, 0, at, at};
  const unsigned first = text[at];
  if (first >= 0x80) return wide_token_at(text, at);

  const token alone{ascii.class_of[first], 0, at, at + 1};
  if (alone.kind == symbol::word) return word_at(text, at);
  if (alone.kind == symbol::number) return number_at(text, at);

  const unsigned second = text[at + 1];
  if (alone.kind == symbol::opening && second < 0x80 && ascii.class_of[second] == symbol::closing)
    return {symbol::empty_group, 0, at, at + 2};
  switch (first) {
    case '\r':
      return {symbol::line_break, 0, at, second == '\n' ? at + 2 : at + 1};
    case '.':  // Dots stand for something that is left out.
      return second == '.' ? token{symbol::sign, 0, at, at + 2} : alone;
    case '`':  // A fence of code.
      return text.has_at(at, spelt("```")) ? token{symbol::sign, 0, at, at + 3} : alone;
    case '-':  // At the start of a line, two dashes open a comment.
      if (second == '-' && text[at + 2] == ' ' && begins_its_line(text, at))
        return {symbol::sign, 0, at, at + 2};
      return dash_at(text, at, at + 1);
    case '\\':
    case '&':
      return named_arrow_or(text, alone);
    case '<':
      return tag_or(text, alone);
    case '\x1B':
      return colour_code_or(text, alone);
    default:
      return alone;
  }
}

/// The same, but the longest of the user's labels that stands there comes first.
constexpr token token_at(excerpt text, std::size_t at, peg_labels labels) noexcept {
  token found = token_at(text, at);
  const std::string_view* const names = labels.data();  // A span's iterators cost a call a step.
  for (std::size_t i = 0; i < labels.size() && i < max_pegs; ++i) {
    const excerpt name = excerpt::of(names[i]);
    const std::size_t end = at + name.size;
    if (name.size == 0 || !text.has_at(at, name) || text.is_inside_a_word(end)) continue;

    const auto label = static_cast<std::uint8_t>(i + 1);
    if (found.kind == symbol::number && is_digit(text[at]) && end <= found.end) {
      found.label = label;  // It stays a number, as it may be a disk's.
    } else if (end >= found.end || (found.label == 0 && !is_digit(text[at]))) {
      found = {symbol::name, label, at, end};
    }
  }
  return found;
}

}  // namespace cthanoi::detail::reading
