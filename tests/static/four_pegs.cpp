// What the search of sets shares with its check, and so what a table's own check can miss.
#include <cstddef>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>

namespace ct = cthanoi;
using namespace ct::detail;

constexpr board seven_disks(7, 4);
constexpr block_facts facts(seven_disks);

// Small moves are their own reverse. Those of a set are those of its places.
constexpr bool has_the_small_moves(std::size_t place) {
  const place_set one = place_bit(place), other = place_bit(place * 7 % 64);
  const place_set reached = four_pegs::with_small_moves(one);
  return reached == (one | facts.leading_to[place]) &&
         four_pegs::with_small_moves(one | other) == (reached | four_pegs::with_small_moves(other));
}
static_assert(ct::for_all<64, has_the_small_moves>);

constexpr bool has_the_large_moves(std::size_t block) {
  const four_pegs::neighbours found = four_pegs::neighbours_of(block, facts.blocks);
  int pair = 0;
  for (std::size_t low = 0; low < 4; ++low) {
    for (std::size_t high = low + 1; high < 4; ++high, ++pair) {
      std::size_t expected = block;
      seven_disks.for_each_move(block, facts.blocks, going::forwards,
                                [&](std::size_t from, std::size_t to, std::size_t after) {
                                  if ((from == low && to == high) || (from == high && to == low))
                                    expected = after;
                                });
      if (found.by_pair[pair] != expected) return false;
      if (four_pegs::clear_of_pair[pair] != (facts.clear_of[low] & facts.clear_of[high]))
        return false;
    }
  }
  return true;
}
static_assert(ct::for_all<256, has_the_large_moves> && four_pegs::with_room == facts.with_room);

// A lookup finds each of the six sets.
constexpr four_pegs::distance_sets<2> stairs{
    {{}, {10, {0b1, 0b11, 0b111, 0b1111, 0b11111, ~place_set{0}}}}};
static_assert(ct::for_all<6, [](std::size_t place) { return stairs(64 + place) == 10 + place; }>);

/// Block 0 has its large disk on A, and the other blocks have a distance of 0 in every place.
constexpr bool block_holds_with_least(std::uint64_t least) {
  four_pegs::distance_sets<4> table{};
  for (four_pegs::block_distances& block : table.of_block) {
    for (place_set& set : block.within) set = four_pegs::all_places;
  }
  place_set reached =
      facts.clear_of[0] & (facts.clear_of[1] | facts.clear_of[2] | facts.clear_of[3]);
  table.of_block[0].least = least;
  for (place_set& set : table.of_block[0].within) {
    set = reached;
    reached = four_pegs::with_small_moves(reached);
  }
  return block_holds(table, /*goal=*/255, /*block=*/0);
}
static_assert(block_holds_with_least(1) && !block_holds_with_least(0) &&
              !block_holds_with_least(2));
