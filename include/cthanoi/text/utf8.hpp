// The characters of a UTF-8 text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cthanoi::detail {

/// What some editors put at the start of a file.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Each byte of a character but the first has the form 10xxxxxx.
constexpr bool continues_a_character(unsigned byte) noexcept { return (byte & 0xC0) == 0x80; }

struct character {
  std::uint32_t code = 0;  // Its number in Unicode.
  std::size_t size = 0;    // In bytes, or 0 if the bytes are not UTF-8.

  [[nodiscard]] constexpr bool is_in(std::uint32_t first, std::uint32_t last) const noexcept {
    return first <= code && code <= last;
  }
};

/// The character at the start of some bytes, of which there must be at least one.
constexpr character first_character(const char* bytes, std::size_t size) noexcept {
  const auto first = static_cast<unsigned char>(bytes[0]);
  if (first < 0x80) return {first, 1};

  // The first byte has a 1 for each byte of the character, then a 0, and then the code's top bits.
  character found;
  while ((first & (0x80U >> found.size)) != 0) ++found.size;
  if (found.size < 2 || found.size > 4 || found.size > size) return {};
  found.code = first & (0x7FU >> found.size);
  for (std::size_t i = 1; i < found.size; ++i) {
    const auto next = static_cast<unsigned char>(bytes[i]);
    if (!continues_a_character(next)) return {};
    found.code = found.code << 6 | (next & 0x3FU);
  }

  // A code must take as few bytes as it can, and those that UTF-16 keeps for itself are forbidden.
  const std::uint32_t least_code[] = {0x80, 0x800, 0x10000};
  const bool is_allowed =
      found.is_in(least_code[found.size - 2], 0x10FFFF) && !found.is_in(0xD800, 0xDFFF);
  return is_allowed ? found : character{};
}

}  // namespace cthanoi::detail
