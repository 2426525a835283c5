// Bytes held in the form that is cheapest for the compiler.
//
// In a constant expression the compiler pays for each element, whatever its size. So tables are
// built from 64-bit words and become moves by one bit_cast. Nothing here has padding, and bytes go
// in and out of words only by bit_cast, so the machine's byte order does not matter.
//
// GCC keeps a copy of what each function call returns. So the casts use the builtin behind
// std::bit_cast.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cthanoi::detail {

#pragma pack(push, 1)

/// Exactly `Bytes` bytes.
template <std::size_t Bytes, std::size_t Whole = Bytes / 8, std::size_t Left = Bytes % 8>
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

template <class Code, std::size_t Bytes>
struct codes {
  Code all[Bytes / sizeof(Code)];
};

/// The code at a byte offset.
template <class Code, std::size_t Bytes>
constexpr Code element(const words<Bytes>& tile, std::size_t at) noexcept {
  if constexpr (Bytes >= 8) {
    if (at < Bytes / 8 * 8) {
      return __builtin_bit_cast(codes<Code, 8>, tile.whole[at / 8]).all[at % 8 / sizeof(Code)];
    }
  }
  if constexpr (Bytes % 8 != 0) {
    return __builtin_bit_cast(codes<Code, Bytes % 8>, tile.left).all[at % 8 / sizeof(Code)];
  }
  return {};
}

}  // namespace cthanoi::detail
