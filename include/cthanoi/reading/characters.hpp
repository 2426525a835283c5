// The bytes of a UTF-8 text, and the classes of characters that the reader tells apart.
//
// These use pointers and not `std::string_view`, whose every call costs a compiler several steps.
#pragma once

#include <cstddef>
#include <string_view>

namespace cthanoi::detail {

/// What some editors put at the start of a UTF-8 file.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_digit(unsigned byte) noexcept { return byte >= '0' && byte <= '9'; }

constexpr bool is_latin(unsigned byte) noexcept {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

constexpr bool is_line_break(unsigned byte) noexcept { return byte == '\n' || byte == '\r'; }

constexpr char lower_case(char c) noexcept {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Some bytes of a text, such as one word. Outside them it reads as 0, so the reader can look
/// before and after any place without a test.
struct excerpt {
  const char* bytes = nullptr;
  std::size_t size = 0;

  static constexpr excerpt of(std::string_view text) noexcept { return {text.data(), text.size()}; }

  [[nodiscard]] constexpr unsigned operator[](std::size_t offset) const noexcept {
    return offset < size ? static_cast<unsigned char>(bytes[offset]) : 0U;
  }

  [[nodiscard]] constexpr excerpt between(std::size_t begin, std::size_t end) const noexcept {
    return {bytes + begin, end - begin};
  }

  /// Whether `other` stands at an offset, in either letter case.
  [[nodiscard]] constexpr bool has_at(std::size_t offset, excerpt other) const noexcept {
    if (offset > size || other.size > size - offset) return false;
    const char* const here = bytes + offset;
    for (std::size_t i = 0; i < other.size; ++i) {
      if (here[i] != other.bytes[i] && lower_case(here[i]) != lower_case(other.bytes[i]))
        return false;
    }
    return true;
  }

  /// Letter case does not matter.
  [[nodiscard]] constexpr bool operator==(const excerpt& other) const noexcept {
    return size == other.size && (size == 0 || has_at(0, other));
  }

  /// Where the line that holds an offset ends.
  [[nodiscard]] constexpr std::size_t end_of_line(std::size_t offset) const noexcept {
    while (offset < size && bytes[offset] != '\n' && bytes[offset] != '\r') ++offset;
    return offset;
  }

  /// Whether a byte is the last of a line break, which is "\n", "\r\n" or "\r".
  [[nodiscard]] constexpr bool ends_a_line_at(std::size_t offset) const noexcept {
    return bytes[offset] == '\n' || (bytes[offset] == '\r' && (*this)[offset + 1] != '\n');
  }

  /// The bytes in the letter at an offset, or 0 if no letter is there. Letters of two bytes are
  /// those of accented Latin, Greek, Cyrillic and other scripts that put spaces between words.
  [[nodiscard]] constexpr std::size_t letter_size(std::size_t offset) const noexcept {
    const unsigned first = (*this)[offset];
    if (first < 0xC3) return is_latin(first) ? 1 : 0;
    return first <= 0xDF && (*this)[offset + 1] >= 0x80 ? 2 : 0;
  }
};

/// A string literal without its closing zero.
template <std::size_t Size>
constexpr excerpt spelt(const char (&literal)[Size]) noexcept {
  return {literal, Size - 1};
}

}  // namespace cthanoi::detail
