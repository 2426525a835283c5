// Solutions as static tables of a byte or two a move.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../checking/verified.hpp"
#include "../counting/move_count.hpp"
#include "../solving/move_range.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/puzzle.hpp"
#include "block_check.hpp"
#include "block_layout.hpp"
#include "codec.hpp"
#include "moves.hpp"
#include "tiles.hpp"
#include "words.hpp"

namespace cthanoi {
namespace detail {

/// Reads `Size` moves out of static bytes.
template <codec Codec, const auto& Stored, std::size_t Size>
struct packed_cursor {
  using index_type = std::size_t;

  [[nodiscard]] constexpr std::size_t size() const noexcept { return Size; }
  constexpr void seek(std::size_t /*k*/) const noexcept {}
  constexpr void advance(std::size_t /*k*/) const noexcept {}

  [[nodiscard]] constexpr disk_move get(std::size_t k) const noexcept {
    typename Codec::code code{};
    if (__builtin_is_constant_evaluated()) {  // Clang 14 gets the std:: one wrong in C++23.
      code = element<typename Codec::code>(Stored, k);
    } else {  // A running program may see the words as the flat array that they are: one load.
      std::memcpy(&code, reinterpret_cast<const char*>(&Stored) + k * sizeof code, sizeof code);
    }
    return Codec::decode(code);
  }
};

template <puzzle P, const auto& Stored>
inline constexpr move_range<
    packed_cursor<packed_codec<P>, Stored, sizeof Stored / sizeof(typename packed_codec<P>::code)>>
    packed_view{};

inline constexpr words<1> no_codes{};
inline constexpr move_range<packed_cursor<packed_codec<puzzle{}>, no_codes, 0>> empty_packed_view{};

/// Whether the moves that `Stored` holds are legal, reach the goal and are no more than needed.
template <puzzle P, const auto& Stored>
constexpr bool codes_solve() {
  if constexpr (packed_view<P, Stored>.size() != fewest_moves<P.disks, P.pegs>()) {
    return false;
  } else if constexpr (is_laid_in_blocks(P)) {
    return blocks_solve<packed_codec<P>, P, Stored>;
  } else {
    return static_cast<bool>(verified<P, packed_view<P, Stored>>);
  }
}

constexpr bool fits_a_packed_table(const puzzle& problem) {
  return fits_a_table(problem) || (problem.pegs == 3 && problem.disks <= max_packed_disks);
}

template <puzzle P>
constexpr const auto& checked_codes() {
  if constexpr (!assert_playable<P>()) {
    return empty_packed_view;
  } else if constexpr (!fits_a_packed_table(P) || P.disks == 0 || P.from == P.to) {
    static_assert(fits_a_packed_table(P),
                  "cthanoi: a packed table holds at most 26 disks on three pegs, or 1048575 moves "
                  "on more; use solution(), which stores nothing");
    return empty_packed_view;
  } else {
    static_assert(codes_solve<P, solution_bytes<packed_codec<P>, P>>(),
                  "cthanoi: the stored table failed its check");
    return packed_view<P, solution_bytes<packed_codec<P>, P>>;
  }
}

}  // namespace detail

/// The moves of `moves_of<P>` as a random-access view of a smaller static table: one byte a move
/// on three pegs. The compiler has computed and checked it.
template <puzzle P>
inline constexpr const auto& packed_moves_of = detail::checked_codes<P>();

/// The same view, from the first peg to the last.
template <int Disks, int Pegs = 3>
inline constexpr const auto& packed_moves = packed_moves_of<puzzle{.disks = Disks, .pegs = Pegs}>;

}  // namespace cthanoi
