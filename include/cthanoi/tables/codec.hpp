// How a table stores one move. A *codec* turns a move into its stored *code*, and back.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"

namespace cthanoi::detail {

template <class T>
concept codec = requires(const disk_move& move) {
  { T::decode(T::encode(move)) } -> std::convertible_to<disk_move>;
};

/// A move is stored as itself.
struct plain_codec {
  using code = disk_move;

  static constexpr code encode(const disk_move& move) noexcept { return move; }
  static constexpr disk_move decode(const code& move) noexcept { return move; }
};

/// A move is stored as the number (disk * Pegs + source) * Pegs + target.
template <class Code, unsigned Pegs>
struct digit_codec {
  using code = Code;

  static constexpr code encode(const disk_move& move) noexcept {
    const std::uint32_t disk = move.disk;  // Wide enough even where an int has 16 bits.
    const auto from = static_cast<std::uint32_t>(move.from);
    const auto to = static_cast<std::uint32_t>(move.to);
    return static_cast<code>((disk * Pegs + from) * Pegs + to);
  }
  static constexpr disk_move decode(code number) noexcept {
    return {trusted{}, static_cast<unsigned>(number / (Pegs * Pegs)),
            static_cast<peg>(number / Pegs % Pegs), static_cast<peg>(number % Pegs)};
  }
};

/// The narrowest unsigned type that has this many values.
template <long Values>
using narrowest =
    std::conditional_t<(Values <= 256), std::uint8_t,
                       std::conditional_t<(Values <= 65'536), std::uint16_t, std::uint32_t>>;

/// The smallest digit codec for a puzzle: a byte a move for up to 27 disks on three pegs.
template <puzzle P>
using packed_codec =
    digit_codec<narrowest<(P.disks + 1L) * P.pegs * P.pegs>, static_cast<unsigned>(P.pegs)>;

}  // namespace cthanoi::detail
