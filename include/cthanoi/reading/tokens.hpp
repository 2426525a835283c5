// Reading moves, first of three stages: from UTF-8 text to tokens. Punctuation yields none.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../text/write.hpp"
#include "../vocabulary/peg.hpp"

namespace cthanoi::detail {

/// Equality that ignores the case of A to Z.
constexpr bool same_word(std::string_view a, std::string_view b) noexcept {
  if (a.size() != b.size()) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (upper_case(a[i]) != upper_case(b[i])) return false;
  }
  return true;
}

/// A number, a peg's label, or, where the labels are numbers, both.
struct value {
  static constexpr std::uint64_t out_of_range = ~std::uint64_t{0};

  bool is_number = false;
  std::uint64_t number = 0;  // `out_of_range` if negative or too large.
  int label = -1;
};

enum class symbol { end, line_break, open, close, arrow, back_arrow, word, value };

struct token {
  symbol kind = symbol::end;
  std::size_t begin = 0;
  detail::value value{};
  std::string_view flaw{};  // Set for what must not be passed over, yet cannot be read.
};

class tokens {
 public:
  constexpr tokens(std::string_view text, int pegs, peg_labels names)
      : text_(text), pegs_(pegs), names_(names) {}

  constexpr token next() {
    for (;;) {
      token found{.begin = at_};
      if (at_ == text_.size() || read(found)) return found;
    }
  }

  [[nodiscard]] constexpr std::size_t offset() const noexcept { return at_; }
  [[nodiscard]] constexpr std::uint64_t line() const noexcept { return line_; }
  [[nodiscard]] constexpr std::string_view since(std::size_t begin) const {
    return text_.substr(begin, at_ - begin);
  }

  /// The byte at an offset, or 0 outside the text.
  [[nodiscard]] constexpr unsigned byte(std::size_t at) const noexcept {
    return at < text_.size() ? static_cast<unsigned char>(text_[at]) : 0U;
  }

 private:
  static constexpr bool is_digit(unsigned c) noexcept { return c >= '0' && c <= '9'; }
  static constexpr bool is_latin(unsigned c) noexcept { return (c | 32) >= 'a' && (c | 32) <= 'z'; }

  /// Consumes a token and returns true, or one piece of punctuation and returns false.
  constexpr bool read(token& found) {
    const unsigned c = byte(at_);
    const auto take = [&](symbol kind) { return ++at_, found.kind = kind, true; };
    if (c == '\n' || c == '\r') {
      if (c == '\r' && byte(at_ + 1) == '\n') ++at_;
      return ++line_, take(symbol::line_break);
    }
    if (c == ' ' || c == ',') return ++at_, false;
    if (is_digit(c)) read_number(found);
    if (!names_.empty()) read_label(found);
    if (at_ != found.begin) return true;
    if (letter_size(at_) != 0) return read_word(found), true;
    if (c == '(' || c == '[' || c == '{') return take(symbol::open);
    if (c == ')' || c == ']' || c == '}') return take(symbol::close);
    if (c == '>') return take(symbol::arrow);
    if (c == '<' && byte(at_ + 1) == '-') return ++at_, take(symbol::back_arrow);
    if (c == 0 || c == 0x1B) {
      found.flaw = "it has a zero byte or a colour code, so it is not plain UTF-8 text";
      return take(symbol::word);
    }
    return c < 0x80 ? (++at_, false) : read_wide(found);
  }

  /// Digits. "1.0" is whole, as spreadsheets write it; "1.5", "1.000", "1e3" and "0x1" are not.
  constexpr void read_number(token& found) {
    const std::string_view before = text_.substr(0, at_);
    const unsigned joined = byte(at_ - 2);  // "1-3", "1--3" and "disk-1" have no minus sign.
    const bool negative =
        before.ends_with("\xE2\x88\x92") ||
        (byte(at_ - 1) == '-' && joined != '-' && !is_digit(joined) && !is_latin(joined));
    std::uint64_t number = 0;
    for (; is_digit(byte(at_)); ++at_) {
      const bool room = number < value::out_of_range / 10;
      number = room ? number * 10 + (byte(at_) - '0') : value::out_of_range;
    }
    found.kind = symbol::value;
    found.value = {true, negative ? value::out_of_range : number};
    const unsigned mark = byte(at_) | (is_latin(byte(at_)) ? 32U : 0U);
    if ((mark != '.' && mark != 'e' && mark != 'x') || !is_digit(byte(at_ + 1))) return;
    const std::size_t point = at_++;
    while (is_digit(byte(at_))) ++at_;
    if (since(point) != ".0" && since(point) != ".00") found.flaw = "a number is not a whole one";
  }

  /// The longest of the user's labels that stands here and is not part of a longer word or number.
  constexpr void read_label(token& found) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      const std::size_t end = found.begin + names_[i].size();
      if (end < at_ || !same_word(text_.substr(found.begin, names_[i].size()), names_[i])) continue;
      if (is_digit(byte(end - 1)) && is_digit(byte(end))) continue;
      if (letter_size(found.begin) != 0 && !is_digit(byte(end - 1)) && letter_size(end) != 0)
        continue;
      if (end > at_) found = {.begin = found.begin};
      if (found.value.is_number && found.value.number == value::out_of_range) continue;
      found.kind = symbol::value;
      found.value.label = static_cast<int>(i);
      at_ = end;
    }
  }

  /// The bytes in the letter at an offset, in an alphabet that puts spaces between words; else 0.
  [[nodiscard]] constexpr std::size_t letter_size(std::size_t at) const noexcept {
    if (is_latin(byte(at))) return 1;
    return byte(at) >= 0xC3 && byte(at) <= 0xDF && byte(at + 1) >= 0x80 ? 2 : 0;
  }

  /// Without labels from the user, a letter alone names a peg, even one that the puzzle lacks.
  /// The exceptions are as in "I", "D1", "n = 3" and "a disk".
  constexpr void read_word(token& found) {
    for (std::size_t size = letter_size(at_); size != 0; size = letter_size(at_)) {
      at_ += size;
      const std::size_t apostrophe =
          byte(at_) == '\'' ? 1 : (text_.substr(at_).starts_with("\xE2\x80\x99") ? 3 : 0);
      if (letter_size(at_ + apostrophe) != 0) at_ += apostrophe;
    }
    found.kind = symbol::word;
    if (!names_.empty() || at_ - found.begin != 1) return;
    int index = index_of(peg_of_letter(text_[found.begin]));
    const std::string_view rest = text_.substr(at_);
    const bool is_assigned =
        (rest.starts_with("=") && !rest.starts_with("=>")) || rest.starts_with(" = ");
    if (index >= pegs_ && (index == index_of(peg::i) || is_digit(byte(at_)) || is_assigned)) return;
    if (byte(found.begin) == 'a' && (rest.starts_with(" disk ") || rest.starts_with(" disc ")))
      return;
    if (index == index_of(peg::p) && pegs_ > index_of(peg::z) + 1 && is_digit(byte(at_))) {
      read_number(found);
      index = is_between(found.value.number, 1, pegs_) ? static_cast<int>(found.value.number) - 1
                                                       : max_pegs;
    }
    found = {symbol::value, found.begin, {.label = index}};
  }

  /// Any other character beyond ASCII: an arrow, punctuation, or a word in itself, as in Chinese.
  constexpr bool read_wide(token& found) {
    const unsigned first = byte(at_);
    const unsigned code =
        (first & 0x0F) << 12 | (byte(at_ + 1) & 0x3F) << 6 | (byte(at_ + 2) & 0x3F);
    for (++at_; (byte(at_) & 0xC0) == 0x80;) ++at_;
    if ((first & 0xF0) != 0xE0) return false;
    const auto in = [&](unsigned low, unsigned high) { return low <= code && code <= high; };
    if (code == 0x2190 || code == 0x21D0 || code == 0x27F5 || code == 0x2B05) {
      found.kind = symbol::back_arrow;
    } else if (in(0x2191, 0x21FF) || in(0x2794, 0x27BF) || in(0x27F6, 0x27FF) || code == 0x2B95) {
      found.kind = symbol::arrow;
    } else if (in(0xFF10, 0xFF19) || in(0xFF21, 0xFF3A) || in(0xFF41, 0xFF5A)) {
      found.kind = symbol::word;
      found.flaw = "it has a full-width digit or letter";
    } else if (!in(0x2000, 0x303F) && !in(0xFE00, 0xFFFF)) {
      found.kind = symbol::word;
    }
    return found.kind != symbol::end;
  }

  std::string_view text_;
  int pegs_;
  peg_labels names_;
  std::size_t at_ = 0;
  std::uint64_t line_ = 1;
};

}  // namespace cthanoi::detail
