// How a table stores one move.
#pragma once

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

/// As itself.
struct plain_codec {
  using code = disk_move;

  static constexpr code encode(const disk_move& move) noexcept { return move; }
  static constexpr disk_move decode(const code& move) noexcept { return move; }
};

/// As a number whose digits in base `Pegs` are the disk, the source and the target.
template <class Code, unsigned Pegs>
struct digit_codec {
  using code = Code;

  static constexpr code encode(const disk_move& move) noexcept {
    return static_cast<code>(
        (static_cast<code>(move.disk) * Pegs + static_cast<unsigned>(move.from)) * Pegs +
        static_cast<unsigned>(move.to));
  }
  static constexpr disk_move decode(code number) noexcept {
    return {trusted{}, static_cast<unsigned>(number / (Pegs * Pegs)),
            static_cast<peg>(number / Pegs % Pegs), static_cast<peg>(number % Pegs)};
  }
};

template <long Codes>
using narrowest =
    std::conditional_t<(Codes <= 1 << 8), std::uint8_t,
                       std::conditional_t<(Codes <= 1L << 16), std::uint16_t, std::uint32_t>>;

/// The smallest digit codec for a puzzle: a byte a move for up to 27 disks on three pegs.
template <puzzle P>
using packed_codec =
    digit_codec<narrowest<(P.disks + 1L) * P.pegs * P.pegs>, static_cast<unsigned>(P.pegs)>;

}  // namespace cthanoi::detail
