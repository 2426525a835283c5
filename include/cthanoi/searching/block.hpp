// Working on up to 64 positions at once, as the bits of one word.
//
// Call the smallest few disks *small*, and the rest *large*. The positions that differ only in
// their small disks have consecutive numbers, and are a *block*. So a position's number is
//
//     block * size + place,
//
// where the block says where the large disks are, and the *place* says where the small ones are.
// With d small disks, the size is pegs^d. We take the largest d that keeps it within 64, which on
// four pegs is three.
//
// A small disk's move stays in its block, and is the same in every block. A large disk's move leads
// to the same place in another block, from each place that has no small disk on the move's source
// or target.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../vocabulary/bits.hpp"
#include "../vocabulary/limits.hpp"
#include "board.hpp"

namespace cthanoi::detail {

/// Some of the places of one block. Place 0 is the lowest bit.
///
/// `set &= set - 1` takes the lowest member out of a set, so a loop over a set reads:
///
///     for (place_set left = set; left != 0; left &= left - 1) use(lowest_member(left));
using place_set = std::uint64_t;

inline constexpr std::size_t most_places = 64;

constexpr place_set place_bit(std::size_t place) noexcept { return place_set{1} << place; }

constexpr std::size_t block_size(const board& all) noexcept {
  std::size_t size = 1;
  while (size < all.positions() && size * all.pegs() <= most_places) size *= all.pegs();
  return size;
}

/// What all the blocks of a board have in common.
struct block_facts {
  std::size_t size;
  std::size_t blocks;
  place_set all_places;

  /// For each place: those from which one move of a small disk leads to it.
  place_set leading_to[most_places]{};

  /// For each peg: the places that have no small disk on it.
  place_set clear_of[max_pegs]{};

  /// The places that leave two pegs clear. From any other, no large disk can move.
  place_set with_room = 0;

  constexpr explicit block_facts(const board& all)
      : size(block_size(all)),
        blocks(all.positions() / size),
        all_places(~place_set{0} >> (most_places - size)) {
    find_small_moves(all);
    find_clear_pegs(all.pegs());
  }

 private:
  constexpr void find_small_moves(const board& all) {
    for (std::size_t place = 0; place < size; ++place) {
      const auto note = [&](std::size_t /*from*/, std::size_t /*to*/, std::size_t after) {
        leading_to[after] |= place_bit(place);
      };
      all.for_each_move(place, size, going::forwards, note);
    }
  }

  constexpr void find_clear_pegs(std::size_t pegs) {
    for (std::size_t on = 0; on < pegs; ++on) clear_of[on] = all_places;
    for (std::size_t place = 0; place < size; ++place) {
      // Each digit of a place is the peg of one small disk.
      for (std::size_t unit = 1; unit < size; unit *= pegs) {
        clear_of[place / unit % pegs] &= ~place_bit(place);
      }
    }

    // A place has room if it is clear of this peg and also of an earlier one.
    place_set clear_of_an_earlier_peg = 0;
    for (std::size_t on = 0; on < pegs; ++on) {
      with_room |= clear_of_an_earlier_peg & clear_of[on];
      clear_of_an_earlier_peg |= clear_of[on];
    }
  }
};

}  // namespace cthanoi::detail
