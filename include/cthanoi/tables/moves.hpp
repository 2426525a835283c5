// Solutions as static arrays.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "../checking/verified.hpp"
#include "../counting/move_count.hpp"
#include "../counting/recurrence.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/puzzle.hpp"
#include "block_check.hpp"
#include "block_layout.hpp"
#include "codec.hpp"
#include "tiles.hpp"

namespace cthanoi {
namespace detail {

constexpr bool fits_a_table(const puzzle& problem) {
  const auto count = count_if_fits<std::uint64_t>(problem);
  return count && *count <= max_table_moves;
}

template <puzzle P>
using move_array = std::array<disk_move, move_count<std::size_t>(P)>;

// GCC keeps a copy of what each function call returns, here hundreds of megabytes. So both casts
// here use the builtin behind std::bit_cast.
template <puzzle P, bool Empty = move_count(P) == 0>
inline constexpr auto stored_array =
    __builtin_bit_cast(move_array<P>, solution_bytes<plain_codec, P>);

template <puzzle P>
inline constexpr move_array<P> stored_array<P, true>{};

template <puzzle P, const auto& Array>
inline constexpr auto array_as_blocks = __builtin_bit_cast(block_layout<plain_codec, P>, Array);

/// Whether the moves that `Array` holds are legal, reach the goal and are no more than needed.
template <puzzle P, const auto& Array>
constexpr bool array_solves() {
  if constexpr (Array.size() != fewest_moves<P.from == P.to ? 0 : P.disks, P.pegs>()) {
    return false;
  } else if constexpr (is_laid_in_blocks(P)) {
    return blocks_solve<plain_codec, P, array_as_blocks<P, Array>>;
  } else {
    return static_cast<bool>(verified<P, Array>);
  }
}

/// A refused table becomes an empty one, so that the refusal is the only error.
template <puzzle P>
constexpr const auto& checked_array() {
  if constexpr (!assert_playable<P>()) {
    return stored_array<puzzle{}>;
  } else if constexpr (!fits_a_table(P)) {
    static_assert(fits_a_table(P),
                  "cthanoi: an array holds at most 1048575 moves (20 disks on three pegs); use "
                  "packed_moves up to 26 disks, or solution(), which stores nothing");
    return stored_array<puzzle{}>;
  } else {
    static_assert(array_solves<P, stored_array<P>>(), "cthanoi: the stored table failed its check");
    return stored_array<P>;
  }
}

}  // namespace detail

/// The solution of a puzzle as a `const std::array<disk_move, move_count(P)>`, which the compiler
/// has computed and checked. It is stored once in a program: refer to it, do not copy it.
template <puzzle P>
inline constexpr const auto& moves_of = detail::checked_array<P>();

/// The same array, from the first peg to the last.
template <int Disks, int Pegs = 3>
inline constexpr const auto& moves = moves_of<puzzle{.disks = Disks, .pegs = Pegs}>;

}  // namespace cthanoi
