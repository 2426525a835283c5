// The classes of characters that the reader tells apart, and the kinds of token that they make.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../text/utf8.hpp"

namespace cthanoi::detail::reading {

enum class symbol : std::uint8_t {
  // These lie between tokens, and mean nothing.
  space,
  separator,
  opening,  // A bracket of any shape.
  closing,

  line_break,
  end,  // Of the text.

  // A pattern holds these as they are.
  sign,  // Any character that has no other class, such as # or ?.
  arrow,
  back_arrow,
  word,

  // These are values, or stand where one could.
  empty_group,  // []
  fraction,     // Any number that is not whole.
  name,         // A letter that stands alone, or a label.
  number
};

constexpr bool is_an_arrow(symbol kind) noexcept {
  return kind == symbol::arrow || kind == symbol::back_arrow;
}

constexpr bool is_digit(unsigned byte) noexcept { return byte >= '0' && byte <= '9'; }

constexpr bool is_latin(unsigned byte) noexcept {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// The class of each ASCII character. A table takes a compiler no step to look up.
struct ascii_table {
  symbol class_of[128]{};

  constexpr ascii_table() noexcept {
    for (unsigned byte = 0; byte < 128; ++byte) {
      class_of[byte] = is_latin(byte) ? symbol::word : symbol::sign;
      if (is_digit(byte)) class_of[byte] = symbol::number;
    }
    put(" \t\f\v", symbol::space);
    put(",;:.|\"'`*_$\\", symbol::separator);
    put("-=", symbol::separator);  // An arrow is only its head, so any shaft will do.
    put("([{", symbol::opening);
    put(")]}", symbol::closing);
    put("\r\n", symbol::line_break);
    put(">", symbol::arrow);
    put("<", symbol::back_arrow);
  }

 private:
  constexpr void put(const char* members, symbol kind) noexcept {
    for (; *members != '\0'; ++members) class_of[static_cast<unsigned char>(*members)] = kind;
  }
};
inline constexpr ascii_table ascii{};

/// Unicode's arrows, triangles and hands that point left.
inline constexpr std::uint32_t left_pointers[] = {
    0x2190,  0x219C,  0x219E,  0x21A2,  0x21A4,  0x21A9,  0x21AB,  0x21B0,  0x21B2,  0x21B5,
    0x21BC,  0x21BD,  0x21BF,  0x21C7,  0x21D0,  0x21DA,  0x21DC,  0x21E0,  0x21E4,  0x21E6,
    0x21F5,  0x21F7,  0x21FA,  0x21FD,  0x23EA,  0x23EE,  0x23F4,  0x25C0,  0x25C1,  0x25C2,
    0x25C3,  0x25C4,  0x25C5,  0x261A,  0x261C,  0x27F5,  0x27F8,  0x27FB,  0x27FD,  0x2902,
    0x2906,  0x290C,  0x290E,  0x2919,  0x291B,  0x291D,  0x291F,  0x2936,  0x2946,  0x2952,
    0x2956,  0x295A,  0x295E,  0x2962,  0x296A,  0x296B,  0x2973,  0x2976,  0x2977,  0x297A,
    0x297B,  0x2B05,  0x2B10,  0x2B11,  0x2B30,  0x2B31,  0x2B32,  0x2B33,  0x2B34,  0x2B35,
    0x2B36,  0x2B37,  0x2B38,  0x2B39,  0x2B3A,  0x2B3B,  0x2B3C,  0x2B3D,  0x2B3E,  0x2B40,
    0x2B41,  0x2B42,  0x2B45,  0x2B49,  0x2B4A,  0x2B4B,  0x2B60,  0x2B6A,  0x2B70,  0x2B7A,
    0x2B81,  0x2B83,  0x2B84,  0x2B88,  0x2B98,  0x2B9C,  0x2BA0,  0x2BA2,  0x2BA4,  0x2BA6,
    0x2BA8,  0x2BAA,  0x2BAC,  0x2BAE,  0xFFE9,  0x1F448, 0x1F519, 0x1F800, 0x1F804, 0x1F808,
    0x1F810, 0x1F814, 0x1F818, 0x1F81C, 0x1F820, 0x1F824, 0x1F828, 0x1F82C, 0x1F830, 0x1F834,
    0x1F838, 0x1F83C, 0x1F840, 0x1F844, 0x1F850, 0x1F860, 0x1F868, 0x1F870, 0x1F878, 0x1F880,
    0x1F890, 0x1F894, 0x1F898, 0x1F8A0, 0x1F8A2, 0x1F8A4, 0x1F8A6, 0x1F8A8, 0x1F8AA};

constexpr bool points_left(std::uint32_t code) noexcept {
  // A binary search, as the list is in order.
  std::size_t low = 0;
  std::size_t high = sizeof left_pointers / sizeof code;
  while (high - low > 1) {
    const std::size_t middle = (low + high) / 2;
    (left_pointers[middle] <= code ? low : high) = middle;
  }
  return left_pointers[low] == code;
}

/// The blocks of arrows, but for those that point left, and the triangles.
constexpr bool points_right(character c) noexcept {
  return c.is_in(0x2190, 0x21FF) || c.is_in(0x25B6, 0x25BB) || c.is_in(0x2794, 0x27BF) ||
         c.is_in(0x27F0, 0x27FF) || c.is_in(0x2900, 0x297F) || c.code == 0x2B95 ||
         c.is_in(0x1F800, 0x1F8AB);
}

/// Arrows that are struck out, or have two heads.
constexpr bool points_neither_way(character c) noexcept {
  return c.code == 0x2194 || c.is_in(0x219A, 0x219B) || c.code == 0x21AE ||
         c.is_in(0x21CD, 0x21CF) || c.code == 0x21D4 || c.code == 0x27F7 || c.code == 0x27FA;
}

/// Whether it is a letter of Latin, Greek, Cyrillic or another script that joins them into words.
constexpr bool is_alphabetic(character c) noexcept {
  const bool is_times_or_divided_by = c.code == 0xD7 || c.code == 0xF7;
  const bool is_ascii_letter = c.is_in('A', 'Z') || c.is_in('a', 'z');
  return is_ascii_letter || (c.is_in(0xC0, 0x7FF) && !is_times_or_divided_by) ||
         c.is_in(0x1E00, 0x1FFF);
}

/// Spaces, dashes, quotation marks, bullets, the lines of a table, the punctuation of Chinese, and
/// marks that show nothing, such as the byte-order mark.
constexpr bool is_wide_separator(character c) noexcept {
  const bool is_latin_1 = c.code == 0xA0 || c.code == 0xAB || c.code == 0xB7 || c.code == 0xBB;
  const bool is_full_width = c.is_in(0xFF08, 0xFF0E) || c.is_in(0xFF1A, 0xFF1B);
  return is_latin_1 || c.is_in(0x2000, 0x2023) || c.is_in(0x202A, 0x202F) ||
         c.is_in(0x2500, 0x257F) || c.is_in(0x3000, 0x3011) || c.is_in(0xFE00, 0xFE0F) ||
         c.code == 0xFEFF || is_full_width;
}

/// The class of a character beyond ASCII. In a script without spaces, each counts as a word.
constexpr symbol class_of_wide(character c) noexcept {
  if (c.code == 0x2192) return symbol::arrow;  // The usual arrow needs no search.
  if (c.is_in(0xFF10, 0xFF19) || c.is_in(0xFF21, 0xFF5A))
    return symbol::word;  // Full-width "1" and "A".
  if (is_alphabetic(c) || c.is_in(0x800, 0x1FFF) || c.is_in(0x3040, 0xFDFF)) return symbol::word;
  if (is_wide_separator(c)) return symbol::separator;
  if (points_neither_way(c)) return symbol::sign;
  if (points_left(c.code)) return symbol::back_arrow;
  return points_right(c) ? symbol::arrow : symbol::sign;
}

/// The code of the small form of a Latin, Greek or Cyrillic letter.
constexpr std::uint32_t lower_case(character c) noexcept {
  if (c.is_in('A', 'Z') || c.is_in(0xC0, 0xDE) || c.is_in(0x391, 0x3AB) || c.is_in(0x410, 0x42F))
    return c.code + 32;
  if (c.is_in(0x400, 0x40F)) return c.code + 80;

  // In the extensions of Latin, each capital is followed by its small form.
  const bool capitals_are_even =
      c.is_in(0x100, 0x137) || c.is_in(0x14A, 0x177) || c.is_in(0x1E00, 0x1EFF);
  const bool capitals_are_odd = c.is_in(0x139, 0x148) || c.is_in(0x179, 0x17E);
  const bool is_a_capital = c.code % 2 == 0 ? capitals_are_even : capitals_are_odd;
  return is_a_capital ? c.code + 1 : c.code;
}

}  // namespace cthanoi::detail::reading
