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

#include "block.hpp"
#include "board.hpp"
#include "distances.hpp"

namespace cthanoi::detail {

/// Tests the condition for a whole block at once. Put another way, it says this of every number d:
/// the places whose best move leads to an entry of d are exactly those whose own entry is d + 1.
///
/// So this class groups the places twice: by their own entries, and by the entries that their moves
/// lead to. For example, with places p, q and r:
///
///     entry                                 4      5       6
///     the places that have it                      p       q, r
///     the places with a move to it          p      q, r    p, q
///     ...and with no move to a lower one    p      q, r
///
/// The condition holds if the last row, moved one column to the right, gives the places that have
/// each entry.
///
/// There is no room for a column for every possible entry, and no need. A block has at most 64
/// places, and the small disks can go from any of them to any other. So right entries are within 63
/// of the entry of place 0. The columns are called *slots*, and that entry has the middle one:
///
///     slot 0          any entry that is lower still
///     slot 1          an entry that no place may have, but that a place in slot 2 moves to
///     slots 2 to 128  the entries that a place may have, with that of place 0 in slot 65
template <unsigned Bits>
class grouped_block {
 public:
  /// Groups the places by their entries, and notes the moves of the small disks.
  constexpr grouped_block(const block_facts& facts, const std::uint64_t* words, std::size_t block)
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

  /// The goal counts as having a move to an entry of -1. The condition then gives it 0, as it
  /// should.
  constexpr void note_goal(std::size_t place) {
    const std::int64_t slot = -1 + entry_to_slot_;
    moving_to_[slot < too_low ? too_low : slot] |= place_bit(place);
  }

  /// Whether every place meets the condition. Going up through the slots, `unexplained` has the
  /// places with no move to a lower one. Those that move to this slot must be the ones that have
  /// the next.
  ///
  /// No place has slot 1, so a move to `too_low` always fails.
  [[nodiscard]] constexpr bool holds() const {
    // Most slots are empty, and are skipped. If a place is skipped with them, no later slot has it.
    // It stays unexplained, and so fails.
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
  static constexpr std::int64_t too_low = 0;  // For every entry below slot 1.
  static constexpr std::int64_t lowest_slot = 2;
  static constexpr std::int64_t middle_slot = lowest_slot + (most_places - 1);
  static constexpr std::int64_t highest_slot = middle_slot + (most_places - 1);

  const std::uint64_t* words_;
  std::size_t size_;
  place_set all_places_;
  std::int64_t entry_to_slot_;               // Add it to an entry to get that entry's slot.
  place_set having_[highest_slot + 1]{};     // The places whose own entry has this slot.
  place_set moving_to_[highest_slot + 1]{};  // The places with a move to an entry that has it.
};

/// Whether every position of one block meets the condition.
template <unsigned Bits>
constexpr bool block_holds(const board& all, const block_facts& facts, const std::uint64_t* words,
                           std::size_t goal, std::size_t block) {
  grouped_block<Bits> groups(facts, words, block);
  const auto note_move = [&](std::size_t from, std::size_t to, std::size_t other_block) {
    groups.note_move(facts.clear_of[from] & facts.clear_of[to], other_block);
  };
  all.for_each_move(block, facts.blocks, going::forwards, note_move);
  if (goal / facts.size == block) groups.note_goal(goal % facts.size);
  return groups.holds();
}

/// Roughly the most statements that `block_holds` takes. See `board::statements_for_moves`.
constexpr std::size_t statements_to_check_a_block(const board& all, const block_facts& facts) {
  const auto moves = static_cast<std::size_t>(all.most_moves());
  const auto places_a_move =
      static_cast<std::size_t>(std::popcount(facts.clear_of[0] & facts.clear_of[1]));
  const std::size_t for_a_place = 10;
  const std::size_t for_a_move = 30 + for_a_place * places_a_move;
  return 200 + for_a_place * facts.size + for_a_move * moves;
}

}  // namespace cthanoi::detail
