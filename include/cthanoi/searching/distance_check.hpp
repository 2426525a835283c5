// Checking a table of distances, with no search.
//
// A table is right if it keeps one rule: the goal's entry is 0, and every other position's entry is
// one more than the least entry that its moves lead to. For then no move lowers the entry by more
// than one, so no way to the goal is shorter than the entry. And some move always lowers it by one,
// so a way of that length exists.
//
// The rule is tested for a whole block at once, by sorting its places into sets.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "block.hpp"
#include "board.hpp"
#include "distances.hpp"

namespace cthanoi::detail {

/// The places of one block, sorted twice: by their own entries, and by the entries that their moves
/// lead to.
///
/// There is no room for a set for every possible entry, and no need. The small disks can go from
/// any place to any other in at most 63 moves, so right entries are within 63 of the block's first.
/// The sets are kept in *slots*, and that first entry has the middle slot.
template <unsigned Bits>
class sorted_block {
 public:
  /// Sorts the places by their entries, and notes the moves of the small disks.
  constexpr sorted_block(const block_facts& facts, const std::uint64_t* words, std::size_t block)
      : words_(words),
        size_(facts.size),
        all_places_(facts.all_places),
        entry_to_slot_(middle_slot - std::int64_t{distance_at<Bits>(words, block * size_)}) {
    const std::size_t first = block * size_;
    for (std::size_t place = 0; place < facts.size; ++place) {
      const std::int64_t slot = distance_at<Bits>(words, first + place) + entry_to_slot_;
      if (slot < lowest_slot || slot > highest_slot) return;  // It is in no set, so `holds` fails.
      having_[slot] |= place_set{1} << place;
      moving_to_[slot] |= facts.leading_to[place];
    }
  }

  /// Notes a move of a large disk, which leads from these places to the same ones in another block.
  constexpr void note_move(place_set places, std::size_t other_block) {
    const std::size_t first = other_block * size_;
    for (place_set left = places; left != 0; left &= left - 1) {
      const unsigned place = lowest_member(left);
      const std::int64_t slot = distance_at<Bits>(words_, first + place) + entry_to_slot_;
      // An entry above the highest slot cannot be the least that a right place moves to.
      if (slot <= highest_slot)
        moving_to_[slot < too_low ? too_low : slot] |= place_set{1} << place;
    }
  }

  /// The goal counts as having a move to an entry of -1. The rule then gives it 0, as it should.
  constexpr void note_goal(std::size_t place) {
    const std::int64_t slot = -1 + entry_to_slot_;
    moving_to_[slot < too_low ? too_low : slot] |= only_place(place);
  }

  /// Whether every place keeps the rule. Going up through the slots, the places that are first seen
  /// to move to one slot must be exactly those whose own entry has the next.
  [[nodiscard]] constexpr bool holds() const {
    std::int64_t slot = too_low;
    while (slot < highest_slot && moving_to_[slot] == 0) ++slot;

    for (place_set unexplained = all_places_; unexplained != 0; ++slot) {
      if (slot == highest_slot) return false;
      if ((moving_to_[slot] & unexplained) != having_[slot + 1]) return false;
      unexplained &= ~having_[slot + 1];
    }
    return true;
  }

 private:
  // A right place has its own entry between the lowest and the highest slot, and so may move to the
  // slot just below the lowest. Every entry below that one shares the slot `too_low`.
  static constexpr std::int64_t too_low = 0;
  static constexpr std::int64_t lowest_slot = 2;
  static constexpr std::int64_t middle_slot = lowest_slot + 63;
  static constexpr std::int64_t highest_slot = middle_slot + 63;

  const std::uint64_t* words_;
  std::size_t size_;
  place_set all_places_;
  std::int64_t entry_to_slot_;               // Add it to an entry to get that entry's slot.
  place_set having_[highest_slot + 1]{};     // The places whose own entry has this slot.
  place_set moving_to_[highest_slot + 1]{};  // The places with a move to an entry that has it.
};

/// Whether every position of one block keeps the rule.
template <unsigned Bits>
constexpr bool block_holds(const board& all, const block_facts& facts, const std::uint64_t* words,
                           std::size_t goal, std::size_t block) {
  sorted_block<Bits> sorted(facts, words, block);
  const auto note_move = [&](std::size_t from, std::size_t to, std::size_t other_block) {
    sorted.note_move(facts.clear_of[from] & facts.clear_of[to], other_block);
  };
  all.for_each_move(block, facts.blocks, going::forwards, note_move);
  if (goal / facts.size == block) sorted.note_goal(goal % facts.size);
  return sorted.holds();
}

/// Roughly the most statements that `block_holds` takes.
constexpr std::size_t statements_to_check_a_block(const board& all, const block_facts& facts) {
  const auto moves = static_cast<std::size_t>(all.most_moves());
  const auto places_a_move =
      static_cast<std::size_t>(std::popcount(facts.clear_of[0] & facts.clear_of[1]));
  const std::size_t for_a_place = 10;
  const std::size_t for_a_move = 30 + for_a_place * places_a_move;
  return 200 + for_a_place * facts.size + for_a_move * moves;
}

}  // namespace cthanoi::detail
