// Reading moves, first stage: from UTF-8 text to tokens. It knows no puzzle and no
// language, and punctuation yields nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../text/write.hpp"
#include "../vocabulary/peg.hpp"

namespace cthanoi::detail {

/// A word as a number: its first eight bytes in lower case, up to any later capital as in "toPeg".
constexpr std::uint64_t word_key(const char* word, std::size_t size = 8) noexcept {
  std::uint64_t key = 0;
  for (std::size_t i = 0; i < size && i < 8 && word[i] != 0 &&
                          (i == 0 || word[i] > 'Z' || word[i] < 'A' || word[i - 1] <= 'Z');
       ++i)
    key = key << 8 | static_cast<unsigned char>(word[i] | 32);
  return key;
}

enum class symbol {
  end,
  line_break,
  open,
  close,
  mark,
  arrow,
  back_arrow,
  word,
  letter,
  label,
  number
};

struct token {
  static constexpr std::uint64_t out_of_range = ~std::uint64_t{0};

  symbol kind = symbol::end;
  std::size_t begin = 0;
  std::uint64_t number = 0;    // `out_of_range` if negative or too large. Of a word, its key.
  int label = -1;              // Which of the user's labels it is. A number may be one too.
  const char* flaw = nullptr;  // Why it cannot be read.
};

class tokens {
 public:
  constexpr tokens(std::string_view text, peg_labels names)
      : text_(text.data()), size_(text.size()), names_(names), labelled_(!names.empty()) {}

  constexpr token next() {
    for (;;) {
      token found{.begin = at};
      if (at == size_ || (read(found), found.kind != symbol::end)) return found;
    }
  }

  /// The byte at an offset, or 0 outside the text.
  [[nodiscard]] constexpr unsigned byte(std::size_t offset) const noexcept {
    return offset < size_ ? static_cast<unsigned char>(text_[offset]) : 0U;
  }
  [[nodiscard]] constexpr std::string_view since(std::size_t begin) const {
    return {text_ + begin, at - begin};
  }
  [[nodiscard]] constexpr bool labelled() const noexcept { return labelled_; }

  static constexpr bool is_digit(unsigned c) noexcept { return c - '0' < 10; }
  static constexpr bool is_latin(unsigned c) noexcept { return (c | 32) - 'a' < 26; }

  std::size_t at = 0;
  std::uint64_t line = 1;

 private:
  constexpr void read(token& found) {
    const unsigned c = byte(at);
    if (c == ' ' || c == ',') return void(++at);
    if (is_digit(c)) read_number(found);
    if (labelled_) read_label(found);
    if (at != found.begin) return;
    if (letter_size(at) != 0) return read_word(found);
    if (c >= 0x80) return read_wide(found);
    const unsigned after = byte(++at);
    if (c == '\n' || (c == '\r' && after != '\n'))
      return ++line, void(found.kind = symbol::line_break);
    if (c == '>') return void(found.kind = symbol::arrow);
    if (c == '(' || c == '[' || c == '{') return void(found.kind = symbol::open);
    if (c == ')' || c == ']' || c == '}') return void(found.kind = symbol::close);
    if (c == ':' || c == '?') return void(found.kind = symbol::mark);
    const bool is_tag = after == '/' || (is_latin(after) && is_latin(byte(at + 1)));
    if (c == '<' && !is_tag) return void(found.kind = symbol::back_arrow);
    if (c == 0 || c == 0x1B)
      found = {symbol::word, found.begin, c, -1,
               "it has a zero byte or a colour code, so it is not plain UTF-8 text"};
  }

  /// Digits. "1.0" is whole, as spreadsheets write it; "1.5", "1.000", "1e3" and "0x1" are not.
  constexpr void read_number(token& found) {
    const unsigned sign = byte(at - 1), joined = byte(at - 2);  // "1-3" and "disk-1" have no sign.
    const bool negative =
        (sign == 0x92 && joined == 0x88) ||  // U+2212
        (sign == '-' && joined != '-' && joined != '<' && !is_digit(joined) && !is_latin(joined));
    std::uint64_t number = 0;
    for (; is_digit(byte(at)); ++at)
      number =
          number < token::out_of_range / 10 ? number * 10 + (byte(at) - '0') : token::out_of_range;
    found.kind = symbol::number, found.number = negative ? token::out_of_range : number;
    if ((byte(at) != '.' && (byte(at) | 32) != 'e' && (byte(at) | 32) != 'x') ||
        !is_digit(byte(at + 1)))
      return;
    const std::size_t point = at++;
    while (is_digit(byte(at))) ++at;
    if (since(point) != ".0" && since(point) != ".00") found.flaw = "a number is not a whole one";
  }

  /// The longest of the user's labels that stands here and is not part of a longer word or number.
  constexpr void read_label(token& found) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      std::size_t end = found.begin;
      for (const char c : names_[i]) {
        if (end == size_ || upper_case(text_[end]) != upper_case(c)) break;
        ++end;
      }
      if (end < at || end == found.begin || end != found.begin + names_[i].size()) continue;
      if (is_digit(byte(end - 1)) ? is_digit(byte(end))
                                  : letter_size(found.begin) != 0 && letter_size(end) != 0)
        continue;
      if (end > at) found = {symbol::label, found.begin};
      if (found.number != token::out_of_range) found.label = static_cast<int>(i), at = end;
    }
  }

  /// The bytes in the letter at an offset, in an alphabet that puts spaces between words; else 0.
  [[nodiscard]] constexpr std::size_t letter_size(std::size_t offset) const noexcept {
    const unsigned c = byte(offset);
    return (c | 32) - 'a' < 26 ? 1 : (c >= 0xC3 && c <= 0xDF && byte(offset + 1) >= 0x80 ? 2 : 0);
  }

  constexpr void read_word(token& found) {
    for (std::size_t size = letter_size(at); size != 0; size = letter_size(at)) {
      const unsigned c = byte(at += size);
      if (c == '\'' && letter_size(at + 1) != 0) ++at;
      if (c == 0xE2 && byte(at + 1) == 0x80 && byte(at + 2) == 0x99 && letter_size(at + 3) != 0)
        at += 3;
    }
    found.kind = at - found.begin == 1 ? symbol::letter : symbol::word;
    found.number = word_key(text_ + found.begin, at - found.begin);
  }

  /// Any other character beyond ASCII: an arrow, punctuation, or a word in itself, as in Chinese.
  constexpr void read_wide(token& found) {
    std::uint32_t code = byte(at) & 0x0F;
    for (++at; (byte(at) & 0xC0) == 0x80; ++at) code = code << 6 | (byte(at) & 0x3F);
    const auto in = [&](std::uint32_t low, std::uint32_t high) {
      return low <= code && code <= high;
    };
    if (at - found.begin < 3) return;
    if (in(0x2190, 0x21FF) || in(0x2794, 0x27BF) || in(0x27F0, 0x27FF) || in(0x2900, 0x297F) ||
        code == 0x2B95)
      found.kind = symbol::arrow;
    if (code == 0xFF1A || code == 0xFF1F) found.kind = symbol::mark;
    if (in(0xFF10, 0xFF19) || in(0xFF21, 0xFF3A) || in(0xFF41, 0xFF5A))
      found.flaw = "it has a full-width digit or letter";
    if (found.flaw != nullptr || in(0x800, 0x1FFF) || in(0x3040, 0xFDFF))
      return found.kind = symbol::word, void(found.number = code);
    // Unicode's arrows, triangles and hands that point left, as bits from a first character.
    constexpr std::uint64_t left[][2] = {
        {0x2180, 0xB0250A1454010000}, {0x21C0, 0x24A0005114012080},
        {0x23C0, 0x10440000000000},   {0x25C0, 0x3F},
        {0x2600, 0x14000000},         {0x27C0, 0x2920000000000000},
        {0x2900, 0x400000AA005044},   {0x2940, 0xCC80C0444440040},
        {0x2B00, 0x7FFF000000030020}, {0x2B40, 0x401040100000E27},
        {0x2B80, 0x55551100011A},     {0x1F440, 0x100},
        {0x1F500, 0x2000000},         {0x1F800, 0x1111111111110111},
        {0x1F840, 0x101010100010011}, {0x1F880, 0x55501110001},
        {0xFFC0, 0x20000000000}};
    for (const auto& [first, bits] : left) {
      if (code - first < 64 && (bits >> (code - first) & 1) != 0) found.kind = symbol::back_arrow;
    }
  }

  const char* text_;
  std::size_t size_;
  peg_labels names_;
  bool labelled_;
};

}  // namespace cthanoi::detail
