// Checking the sets of four_peg_sets.hpp, with no search.
//
// For sets, the condition of distance_check.hpp reads: the places within d moves of the goal are
// just the goal, those within d - 1, and those with a move to one within d - 1.
//
// It takes its moves from four_peg_moves.hpp, as the search does. In a table, only the sample of
// hint_check.hpp looks for a mistake there, so the tests compare all those moves with `board`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "block.hpp"
#include "four_peg_moves.hpp"
#include "four_peg_sets.hpp"

namespace cthanoi::detail::four_pegs {

/// Whether one block meets the condition, for every d. `K` is 0 to 5, which numbers a block's sets,
/// and also the columns before `span`.
///
/// The neighbours' sets are laid into one row, each in the column for its distance plus one. Column
/// `span`, which is 6, is for the block's own least distance. Below, that distance is 7 and a
/// neighbour's is 8:
///
///     column      0  ...  5    6    7    8    9   ...
///     distance    1  ...  6    7    8    9    10
///     own sets                 0    1    2    3
///     a neighbour's                      0    1
template <std::size_t... K>
constexpr bool sets_hold(const block_distances* sets, std::size_t blocks, std::size_t goal,
                         std::size_t block, std::index_sequence<K...> /*sets*/) {
  const block_distances& own = sets[block];

  // In a right table, the least distances of two neighbours differ by at most `span`.
  constexpr std::uint64_t last_start = 2 * span + 1;
  place_set arriving[last_start + span]{};

  const neighbours others = neighbours_of(block, blocks);
  for (int pair = 0; pair < pairs; ++pair) {
    const block_distances& other = sets[others.by_pair[pair]];
    const std::uint64_t start = span + other.least + 1 - own.least;  // Below 0, it wraps round.
    if (start > last_start) return false;

    // Later columns need no copy of the last set, as `with_small_moves` keeps what it is given.
    place_set* const columns = arriving + start;
    const place_set clear = clear_of_pair[pair];
    ((columns[K] |= other.within[K] & clear), ...);
  }

  if (block == goal / most_places) {
    if (own.least != 0) return false;
    arriving[span] |= place_bit(goal % most_places);
  }

  const place_set nearer_than_least = (arriving[K] | ...);
  if (nearer_than_least != 0 || own.within[0] != arriving[span]) return false;
  for (std::size_t k = 1; k < span; ++k) {
    if (own.within[k] != (with_small_moves(own.within[k - 1]) | arriving[span + k])) return false;
  }
  return own.within[span - 1] == all_places;  // Then it holds for all larger d too.
}

template <std::size_t Blocks>
constexpr bool block_holds(const distance_sets<Blocks>& table, std::size_t goal,
                           std::size_t block) {
  return sets_hold(table.of_block, Blocks, goal, block, std::make_index_sequence<span>{});
}

/// A block takes about 150 statements.
template <std::size_t Blocks>
constexpr std::size_t blocks_a_page(const distance_sets<Blocks>& /*table*/) {
  return 1024;
}

}  // namespace cthanoi::detail::four_pegs
