// Solutions as static arrays.
#pragma once

#include <array>
#include <cstddef>

#include "../counting/move_count.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "codec.hpp"
#include "sizes.hpp"
#include "stored.hpp"

namespace cthanoi {
namespace detail {

template <puzzle P>
constexpr puzzle fit_for_array_or_empty() {
  constexpr puzzle solvable = solvable_or_empty<P>();
  constexpr bool fits = has_at_most(max_table_moves, solvable);
  static_assert(
      fits,
      "cthanoi: an array holds at most 1048575 moves (20 disks on three pegs, with no rules); use "
      "packed_moves up to 26 disks, or solution_of, which stores nothing (both are in tables.hpp)");
  return addressable_or_empty<plain_codec, fits ? solvable : puzzle{}>();
}

/// The checked bytes, cast to an array. `Size` is a parameter, and is not worked out here, as nvcc
/// 13 fails on a type such as `std::array<disk_move, move_count(P)>`.
template <puzzle P, std::size_t Size>
inline constexpr auto move_array =
    __builtin_bit_cast(std::array<disk_move, Size>, checked_bytes<plain_codec, P>());

/// With no moves there are no bytes to cast. Any other puzzle that is given this size fails above.
template <puzzle P>
  requires(P.disks == 0 || P.from == P.to)
inline constexpr std::array<disk_move, 0> move_array<P, 0>{};

/// Supplies that size, for a puzzle that has been accepted.
template <puzzle P>
inline constexpr const auto& array_of = move_array<P, move_count<std::size_t>(P)>;

}  // namespace detail

/// The solution of a puzzle as a `const std::array<disk_move, move_count(P)>`, which the compiler
/// has computed and checked. It is stored once in a program: refer to it, do not copy it.
template <puzzle P>
inline constexpr const auto& moves_of = detail::array_of<detail::fit_for_array_or_empty<P>()>;

/// The same array, from the first peg to the last.
template <int Disks, int Pegs = 3>
inline constexpr const auto& moves = moves_of<puzzle{.disks = Disks, .pegs = Pegs}>;

}  // namespace cthanoi
