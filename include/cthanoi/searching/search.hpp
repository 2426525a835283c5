// Breadth-first search backwards from a goal, a block of positions at a time.
//
// The positions at one distance from the goal are a *frontier*. The search takes each block of the
// frontier in turn, and finds the positions from which one move leads into it. Those that it has
// not seen before make up the next frontier.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../vocabulary/integer.hpp"
#include "block.hpp"
#include "board.hpp"
#include "distances.hpp"

namespace cthanoi::detail {

struct frontier {
  place_set* places;      // For each block: which of its positions are in the frontier.
  std::uint64_t* blocks;  // A stack of the blocks that have any.
};

/// Names for the parts of the one array of words that a search works in. The distances come first,
/// and then five arrays with a word for every block:
///
///     distances | seen | even places | even blocks | odd places | odd blocks
struct search_storage {
  static constexpr std::size_t words_a_block = 5;

  std::uint64_t* distances;
  place_set* seen;          // For each block: its positions that have been in any frontier.
  frontier frontiers[2]{};  // One for even distances and one for odd, which take turns.

  constexpr search_storage(std::uint64_t* words, std::size_t distance_words,
                           std::size_t block_count)
      : distances(words), seen(words + distance_words) {
    frontiers[0] = {.places = seen + block_count, .blocks = seen + 2 * block_count};
    frontiers[1] = {.places = seen + 3 * block_count, .blocks = seen + 4 * block_count};
  }
};

/// The size of that array.
template <unsigned Bits>
constexpr std::size_t search_words(const board& all) noexcept {
  const std::size_t blocks = all.positions() / block_size(all);
  return distance_words<Bits>(all) + search_storage::words_a_block * blocks;
}

/// How far a search has got. A long search is done in several constant evaluations, each of which
/// copies this and the words. So it holds no pointer to them, and is given them anew each time.
template <unsigned Bits>
class search {
 public:
  /// The words must all be 0. The first frontier is the goal alone.
  constexpr search(const board& all, std::size_t goal, std::uint64_t* words)
      : board_(all), facts_(all) {
    const search_storage storage = storage_in(words);
    const std::size_t block = goal / facts_.size;
    const place_set place = place_bit(goal % facts_.size);
    storage.seen[block] = place;
    storage.frontiers[0].places[block] = place;
    storage.frontiers[0].blocks[0] = block;
  }

  /// Whether it has reached a distance that `Bits` cannot hold.
  [[nodiscard]] constexpr bool outgrown() const noexcept {
    return distance_ > largest_distance<Bits>;
  }
  [[nodiscard]] constexpr bool stopped() const noexcept { return blocks_now_ == 0 || outgrown(); }

  /// Goes on until it has stopped, or has expanded so many blocks. Each of those has at least one
  /// new position, so a whole search expands no more blocks than there are positions.
  constexpr void go_on(std::uint64_t* words, std::size_t most_blocks) {
    const search_storage storage = storage_in(words);
    for (std::size_t done = 0; done < most_blocks && !stopped(); ++done) {
      expand_next_block(storage);
      if (blocks_now_ == 0 && blocks_next_ != 0) {
        ++distance_;
        blocks_now_ = blocks_next_;
        blocks_next_ = 0;
      }
    }
  }

 private:
  [[nodiscard]] constexpr search_storage storage_in(std::uint64_t* words) const {
    return {words, distance_words<Bits>(board_), facts_.blocks};
  }

  /// Takes a block out of the frontier, stores the distance of its positions there, and reaches
  /// those that are one move further away.
  constexpr void expand_next_block(const search_storage& storage) {
    const frontier& now = storage.frontiers[distance_ % 2];
    const std::size_t block = as_size(now.blocks[--blocks_now_]);
    const place_set here = now.places[block];
    now.places[block] = 0;

    // The moves of the small disks.
    place_set predecessors = 0;
    for (place_set left = here; left != 0; left &= left - 1) {
      const unsigned place = lowest_member(left);
      set_distance<Bits>(storage.distances, block * facts_.size + place, distance_);
      predecessors |= facts_.leading_to[place];
    }
    if (const place_set unseen = predecessors & ~storage.seen[block]) reach(storage, block, unseen);
    if ((here & facts_.with_room) == 0) return;

    // The moves of the large disks.
    const auto undo_move = [&](std::size_t from, std::size_t to, std::size_t other_block) {
      const place_set movable = here & facts_.clear_of[from] & facts_.clear_of[to];
      if (const place_set unseen = movable & ~storage.seen[other_block])
        reach(storage, other_block, unseen);
    };
    board_.for_each_move(block, facts_.blocks, going::backwards, undo_move);
  }

  /// Adds some unseen places of a block to the next frontier.
  constexpr void reach(const search_storage& storage, std::size_t block, place_set unseen) {
    const frontier& next = storage.frontiers[(distance_ + 1) % 2];
    if (next.places[block] == 0) next.blocks[blocks_next_++] = block;
    next.places[block] |= unseen;
    storage.seen[block] |= unseen;
  }

  board board_;
  block_facts facts_;
  std::uint64_t distance_ = 0;   // That of the frontier that is being expanded.
  std::size_t blocks_now_ = 1;   // How many blocks are left on its stack,
  std::size_t blocks_next_ = 0;  // and how many are on the next one's so far.
};

}  // namespace cthanoi::detail
