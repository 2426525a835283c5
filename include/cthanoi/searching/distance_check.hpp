// Checking a table of distances, with no search.
//
// Suppose that the goal has 0, and every other position has one more than the least of those that
// its moves lead to. Then no move lowers the entry by more than one, so no way to the goal is
// shorter than the entry. And some move always lowers it by one, so a way of that length exists.
#pragma once

#include <cstddef>
#include <cstdint>

#include "board.hpp"
#include "distances.hpp"

namespace cthanoi::detail {

/// A block's positions, sorted by their entries and again by the entries that their moves lead to.
///
/// The block's own moves join any two of its positions, so right entries differ by less than 64.
/// Sets are kept for a window of entries around the block's first, and a set's place is its level.
/// The compiler runs these loops for every position, so they use commas and make no calls.
template <unsigned Bits>
class sorted_block {
 public:
  constexpr sorted_block(const block_moves& inner, const std::uint64_t* words, std::size_t block)
      : words_(words),
        size_(inner.size),
        shift_(middle - std::int64_t{distance_at<Bits>(words, block * size_)}) {
    const std::int64_t shift = shift_;
    const position_set* leading_to = inner.leading_to;
    std::size_t at = block * size_;
    std::int64_t level = 0;
    for (position_set one = 1, end = position_set{2} << (size_ - 1); one != end; one <<= 1, ++at) {
      level = static_cast<std::int64_t>(words[at / a_word] >> at % a_word * Bits & mask) + shift;
      if (level < lowest || level > highest) return;  // Left unsorted, so `holds` fails.
      having_[level] |= one, moving_to_[level] |= *leading_to++;
    }
  }

  /// Notes a move that takes these positions to the same places in another block.
  constexpr void lead_to(std::size_t block, position_set these) {
    const std::uint64_t* const words = words_;
    const std::int64_t shift = shift_;
    const std::size_t first = block * size_;
    std::size_t at = 0;
    std::int64_t level = 0;
    for (position_set one = 0; these != 0; these ^= one) {
      one = these & (0 - these), at = first + bit_places.of[one % 67],
      level = static_cast<std::int64_t>(words[at / a_word] >> at % a_word * Bits & mask) + shift,
      moving_to_[level < 0 ? 0 : (level > highest ? highest + 1 : level)] |= one;
    }
  }

  /// The goal counts as having a move to an entry of -1.
  constexpr void note_goal(std::size_t place) {
    moving_to_[shift_ < 1 ? 0 : shift_ - 1] |= position_set{1} << place;
  }

  /// Whether each position's level is one above the lowest that it moves to.
  [[nodiscard]] constexpr bool holds() const {
    std::int64_t level = 0;
    while (level <= highest && moving_to_[level] == 0) ++level;
    for (position_set left = ~position_set{0} >> (64 - size_); left != 0;
         left ^= having_[++level]) {
      if (level >= highest || (moving_to_[level] & left) != having_[level + 1]) return false;
    }
    return true;
  }

 private:
  static constexpr std::size_t a_word = 64 / Bits;
  static constexpr std::uint64_t mask = ~std::uint64_t{0} >> (64 - Bits);

  // Level 0 stands for every entry that is too low, and `highest + 1` for every one too high.
  static constexpr std::int64_t lowest = 2, middle = lowest + 63, highest = middle + 63;

  const std::uint64_t* words_;
  std::size_t size_;
  std::int64_t shift_;  // From an entry to its level.
  position_set having_[highest + 1]{};
  position_set moving_to_[highest + 2]{};
};

/// Whether the rule above holds for every position of one block.
template <unsigned Bits>
constexpr bool block_holds(const board& all, const block_moves& inner, const std::uint64_t* words,
                           std::size_t goal, std::size_t block) {
  sorted_block<Bits> sorted(inner, words, block);
  const auto note = [&](std::size_t from, std::size_t to, std::size_t other) {
    sorted.lead_to(other, inner.clear_of[from] & inner.clear_of[to]);
  };
  all.for_each_move(block, all.positions / inner.size, false, note);
  if (goal / inner.size == block) sorted.note_goal(goal % inner.size);
  return sorted.holds();
}

}  // namespace cthanoi::detail
