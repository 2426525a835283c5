// Distances on four pegs with no rules, stored as sets of places. They are found and checked in
// that form too, so the compiler never loops over single positions.
//
// Three disks on four pegs go from any place to any other in five moves. So a block has at most six
// different distances, which follow on from its least:
//
//     least        7
//     within[0]    p          The places with a distance of 7,
//     within[1]    p q r      of at most 8,
//     ...
//     within[5]    all        and of at most 12.
//
// That takes 56 bytes for 64 positions. Other boards keep a number for each position, as with rules
// a block can have as many distances as places, and sets would be up to eight times as large.
#pragma once

#include <cstddef>
#include <cstdint>

#include "block.hpp"

namespace cthanoi::detail::four_pegs {

inline constexpr std::size_t span = 6;

struct block_distances {
  std::uint64_t least;
  place_set within[span];
};

template <std::size_t Blocks>
struct distance_sets {
  static constexpr std::size_t blocks = Blocks;

  block_distances of_block[Blocks];

  /// It finds the first set that has the position's place. Each set holds those before it, so sets
  /// 1 and 3 tell in which two to look: 0 and 1, 2 and 3, or 4 and 5. One more test decides.
  constexpr std::uint32_t operator()(std::size_t number) const noexcept {
    const block_distances& own = of_block[number / most_places];
    const place_set place = place_bit(number % most_places);
    const auto lacks = [&](unsigned set) {
      return static_cast<unsigned>((own.within[set] & place) == 0);
    };
    const unsigned first_of_two = 2 * (lacks(1) + lacks(3));
    return static_cast<std::uint32_t>(own.least) + first_of_two + lacks(first_of_two);
  }
};

}  // namespace cthanoi::detail::four_pegs
