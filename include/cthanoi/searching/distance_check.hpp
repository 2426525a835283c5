// Checking a table of distances, with no search.
//
// A table is right if it meets one condition: the goal's entry is 0, and every other position's
// entry is one more than the least entry that its moves lead to. For then no move lowers the entry
// by more than one, so no way to the goal is shorter than the entry. And some move always lowers it
// by one, so a way of that length exists.
//
// The check takes the moves from `board`, as the search does. So it would miss a mistake there,
// which is what hint_check.hpp looks for.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "../vocabulary/bits.hpp"
#include "../vocabulary/integer.hpp"
#include "block.hpp"
#include "board.hpp"
#include "distances.hpp"

namespace cthanoi::detail {

template <puzzle P>
inline constexpr block_facts facts_of_blocks{board_of<P>};

/// Whether every position of one block meets the condition.
///
/// It sorts the places into two rows of sets, with a column for each distance. A place is in
/// `stated` under its entry. It is in `offered` under each distance that a move offers it, which is
/// one more than the entry that the move leads to. With places p, q and r:
///
///     distance    5    6       7
///     stated      p    q, r
///     offered     p    q, r    p, q
///
/// The condition holds if each place is stated in the first column in which it is offered.
template <puzzle P, unsigned Bits>
constexpr bool block_holds(const distance_numbers<P, Bits>& table, std::size_t goal,
                           std::size_t block) {
  const block_facts& facts = facts_of_blocks<P>;
  const std::uint64_t* const words = table.words;
  constexpr std::size_t size = facts_of_blocks<P>.size;

  std::uint32_t entry[size]{};
  auto least = largest<std::uint32_t>();  // It has column 0.
  for (std::size_t place = 0; place < size; ++place) {
    entry[place] = distance_at<Bits>(words, block * size + place);
    if (entry[place] < least) least = entry[place];
  }

  // The small disks go from any place to any other in fewer than `size` moves, so right entries
  // need no more columns than that.
  place_set stated[size]{};
  place_set offered[size + 1]{};
  for (std::size_t place = 0; place < size; ++place) {
    const std::uint32_t column = entry[place] - least;
    if (column >= size) return false;
    stated[column] |= place_bit(place);
    offered[column + 1] |= facts.leading_to[place];  // By the moves of the small disks.
  }

  // The goal is offered 0.
  if (block == goal / size) {
    if (least != 0) return false;
    offered[0] |= place_bit(goal % size);
  }

  bool offers_less_than_least = false;
  const auto offer_large_move = [&](std::size_t from, std::size_t to, std::size_t other_block) {
    for (place_set left = facts.clear_of[from] & facts.clear_of[to]; left != 0; left &= left - 1) {
      const unsigned place = lowest_member(left);
      const std::uint32_t offer = distance_at<Bits>(words, other_block * size + place) + 1;
      if (offer < least) {
        offers_less_than_least = true;
      } else if (offer - least < size) {
        offered[offer - least] |= place_set{1} << place;
      }
    }
  };
  board_of<P>.for_each_move(block, facts.blocks, going::forwards, offer_large_move);

  place_set unsettled = facts.all_places;  // Those that no earlier column has offered.
  for (std::size_t column = 0; unsettled != 0; ++column) {
    if (stated[column] != (offered[column] & unsettled)) return false;
    unsettled &= ~stated[column];
  }
  return !offers_less_than_least;
}

/// How many blocks one page can check, by an estimate of the statements that `block_holds` takes.
/// See `board::statements_for_moves`.
template <puzzle P, unsigned Bits>
constexpr std::size_t blocks_a_page(const distance_numbers<P, Bits>& /*table*/) {
  const block_facts& facts = facts_of_blocks<P>;
  const auto moves = static_cast<std::size_t>(board_of<P>.most_moves());
  const auto places_a_move =
      static_cast<std::size_t>(std::popcount(facts.clear_of[0] & facts.clear_of[1]));
  const std::size_t for_a_place = 10;
  const std::size_t for_a_move = 30 + for_a_place * places_a_move;
  const std::size_t for_a_block = 200 + 2 * for_a_place * facts.size + for_a_move * moves;
  return as_size(std::uint32_t{statements_a_page} / for_a_block);
}

}  // namespace cthanoi::detail
