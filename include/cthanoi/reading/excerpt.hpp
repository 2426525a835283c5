// Some bytes of a text, such as one word.
//
// It holds a pointer and not a `std::string_view`, whose every call costs a compiler several steps.
#pragma once

#include <cstddef>
#include <string_view>

#include "../text/utf8.hpp"
#include "characters.hpp"

namespace cthanoi::detail::reading {

/// Outside its bytes it reads as 0, so the reader can look before and after any place with no test.
struct excerpt {
  const char* bytes = nullptr;
  std::size_t size = 0;

  static constexpr excerpt of(std::string_view text) noexcept { return {text.data(), text.size()}; }
  [[nodiscard]] constexpr std::string_view view() const noexcept { return {bytes, size}; }

  [[nodiscard]] constexpr unsigned operator[](std::size_t at) const noexcept {
    return at < size ? static_cast<unsigned char>(bytes[at]) : 0U;
  }

  [[nodiscard]] constexpr excerpt between(std::size_t begin, std::size_t end) const noexcept {
    return {bytes + begin, end - begin};
  }

  [[nodiscard]] constexpr character character_at(std::size_t at) const noexcept {
    return at < size ? first_character(bytes + at, size - at) : character{};
  }

  /// The character that a byte is part of.
  [[nodiscard]] constexpr character character_around(std::size_t at) const noexcept {
    for (int back = 0; back < 3 && continues_a_character((*this)[at]); ++back) --at;
    return character_at(at);
  }

  /// Whether `other` stands at a place, in any letter case.
  [[nodiscard]] constexpr bool has_at(std::size_t at, excerpt other) const noexcept {
    if (at > size || other.size > size - at) return false;
    for (std::size_t i = 0; i < other.size; ++i) {
      if (bytes[at + i] == other.bytes[i]) continue;
      if (other[i] < 0x80 && (*this)[at + i] % 32 != other[i] % 32)
        return false;  // The usual way to differ.
      const character mine = character_around(at + i);
      if (mine.size == 0 || lower_case(mine) != lower_case(other.character_around(i))) return false;
    }
    return true;
  }

  /// Letter case does not matter.
  [[nodiscard]] constexpr bool operator==(const excerpt& other) const noexcept {
    return size == other.size && has_at(0, other);
  }

  [[nodiscard]] constexpr bool has(unsigned byte) const noexcept {
    for (std::size_t at = 0; at < size; ++at) {
      if ((*this)[at] == byte) return true;
    }
    return false;
  }

  /// A terminal's colour code, such as "\e[1;32m", shows nothing. So whatever looks for punctuation
  /// steps over it by this.
  [[nodiscard]] constexpr std::size_t past_colour_codes(std::size_t at) const noexcept {
    while ((*this)[at] == '\x1B' && (*this)[at + 1] == '[') {
      std::size_t last = at + 2;
      while (is_digit((*this)[last]) || (*this)[last] == ';') ++last;
      if (!is_latin((*this)[last])) break;
      at = last + 1;
    }
    return at;
  }

  /// The first of the `wanted` marks that it shows, or 0.
  [[nodiscard]] constexpr unsigned first_of(excerpt wanted) const noexcept {
    for (std::size_t at = 0; at < size; ++at) {
      at = past_colour_codes(at);
      if (wanted.has((*this)[at])) return (*this)[at];
    }
    return 0;
  }

  [[nodiscard]] constexpr bool has_any_of(excerpt wanted) const noexcept {
    return first_of(wanted) != 0;
  }

  /// The first byte that shows and is not blank, or 0.
  [[nodiscard]] constexpr unsigned first_mark() const noexcept {
    std::size_t at = past_colour_codes(0);
    while (at < size && (*this)[at] <= ' ') at = past_colour_codes(at + 1);
    return (*this)[at];
  }

  /// Whether a place lies between two letters, or between two digits.
  [[nodiscard]] constexpr bool is_inside_a_word(std::size_t at) const noexcept {
    const unsigned next = (*this)[at];
    const unsigned last = (*this)[at - 1];
    if (next < 'A' || last < 'A') return is_digit(next) && is_digit(last);
    return is_alphabetic(character_at(at)) && is_alphabetic(character_around(at - 1));
  }
};

/// A string literal without its closing zero.
template <std::size_t Size>
constexpr excerpt spelt(const char (&literal)[Size]) noexcept {
  return {literal, Size - 1};
}

}  // namespace cthanoi::detail::reading
