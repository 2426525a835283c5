// How distances are stored, and how they give a hint.
//
// Each takes `Bits` bits of a 64-bit word, and the first in a word has its lowest bits. The
// compiler pays for each element of an array that it copies, so words are cheaper than bytes.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../vocabulary/error.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "block.hpp"
#include "board.hpp"

namespace cthanoi::detail {

template <unsigned Bits>
inline constexpr std::size_t per_word = 64 / Bits;

template <unsigned Bits>
inline constexpr std::uint64_t largest_distance = (std::uint64_t{1} << Bits) - 1;

/// How many words hold a distance for each position.
template <unsigned Bits>
constexpr std::size_t distance_words(const board& all) noexcept {
  return (all.positions() + per_word<Bits> - 1) / per_word<Bits>;
}

template <unsigned Bits>
constexpr std::uint32_t distance_at(const std::uint64_t* words, std::size_t number) noexcept {
  return static_cast<std::uint32_t>(
      (words[number / per_word<Bits>] >> (number % per_word<Bits> * Bits)) &
      largest_distance<Bits>);
}

/// The distance that is there must still be 0.
template <unsigned Bits>
constexpr void set_distance(std::uint64_t* words, std::size_t number,
                            std::uint64_t distance) noexcept {
  words[number / per_word<Bits>] |= distance << (number % per_word<Bits> * Bits);
}

/// The distances of a table, on any pegs and under any rules.
template <puzzle P, unsigned Bits>
struct distance_numbers {
  static constexpr std::size_t blocks = board_of<P>.positions() / block_size(board_of<P>);

  std::uint64_t words[distance_words<Bits>(board_of<P>)];

  constexpr std::uint32_t operator()(std::size_t number) const noexcept {
    return distance_at<Bits>(words, number);
  }
};

/// Takes the number of a position, and gives its distance.
template <class T>
concept distance_by_number = requires(const T& distances, std::size_t number) {
  { distances(number) } -> std::same_as<std::uint32_t>;
};

/// The first legal move that brings the goal nearer, or nothing at the goal.
CTHANOI_MAY_REFUSE constexpr std::optional<disk_move> move_nearer(
    const board& all, const distance_by_number auto& distance_of, const position& where) {
  const std::size_t number = all.number_of(where);
  const std::uint32_t distance = distance_of(number);
  if (distance == 0) return std::nullopt;

  disk_move first{};  // Its disk is 0 until one is found.
  const auto keep_if_nearer = [&](std::size_t from, std::size_t to, std::size_t after) {
    if (first.disk == 0 && distance_of(after) < distance)
      first = {where.top(nth_peg(from)), nth_peg(from), nth_peg(to)};
  };
  all.for_each_move(number, all.positions(), going::forwards, keep_if_nearer);
  return first;
}

}  // namespace cthanoi::detail
