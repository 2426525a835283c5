// Bytes held in the form that is cheapest for the compiler.
//
// In a constant expression the compiler pays for each element of an array, whatever its size. So a
// table is built from 64-bit words, and becomes moves by one bit-cast at the end. Bytes go in and
// out of words only by bit-casts, so the machine's byte order does not matter.
//
// The tables call `__builtin_bit_cast` and not `std::bit_cast`, which is a function around it. g++
// (12 to 16) keeps a copy of what each function call returns, and here that can be megabytes.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cthanoi::detail {

inline constexpr std::size_t word_size = sizeof(std::uint64_t);

#pragma pack(push, 1)  // No padding, so that one of these can follow another at any byte.

/// Exactly `Bytes` bytes: whole words, and then the bytes that are left over. An array cannot be
/// empty, so the two specialisations each leave one member out.
template <std::size_t Bytes, std::size_t Whole = Bytes / word_size,
          std::size_t Left = Bytes % word_size>
struct words {
  std::uint64_t whole[Whole];
  std::uint8_t left[Left];
};

template <std::size_t Bytes, std::size_t Whole>
struct words<Bytes, Whole, 0> {
  std::uint64_t whole[Whole];
};

template <std::size_t Bytes, std::size_t Left>
struct words<Bytes, 0, Left> {
  std::uint8_t left[Left];
};

#pragma pack(pop)

/// The same bytes seen as codes. A *code* is one stored move.
template <class Code, std::size_t Bytes>
struct codes {
  Code all[Bytes / sizeof(Code)];
};

/// The code at a byte offset. It casts only the word, or the left-over bytes, that hold the code.
template <class Code, std::size_t Bytes, std::size_t Whole, std::size_t Left>
constexpr Code code_at(const words<Bytes, Whole, Left>& tile, std::size_t offset) noexcept {
  // The left-over bytes start where another word would, so this serves for them too.
  const std::size_t in_word = (offset % word_size) / sizeof(Code);
  if constexpr (Whole > 0) {
    if (offset < Whole * word_size)
      return __builtin_bit_cast(codes<Code, word_size>, tile.whole[offset / word_size])
          .all[in_word];
  }
  if constexpr (Left > 0) return __builtin_bit_cast(codes<Code, Left>, tile.left).all[in_word];
  return {};  // Not reached, as the offset is inside the tile.
}

}  // namespace cthanoi::detail
