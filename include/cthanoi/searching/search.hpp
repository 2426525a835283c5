// Breadth-first search backwards from a goal, a block of positions at a time.
#pragma once

#include <cstddef>
#include <cstdint>

#include "board.hpp"

namespace cthanoi::detail {

/// The words that hold a distance of `bits` for each position.
constexpr std::size_t distance_words(const board& all, unsigned bits) noexcept {
  return (all.positions - 1) / (64 / bits) + 1;
}

/// Those, and then five for each block, to work in.
constexpr std::size_t search_words(const board& all, unsigned bits) noexcept {
  return distance_words(all, bits) + 5 * (all.positions / all.block_size());
}

/// How far a search has got. It holds no pointer, so that it can be copied along with its words.
///
/// After the distances come, for each block, the positions that have been `seen`. Then the `fresh`
/// ones, in two halves: those at this distance, and those at the next. Each half of the `queue`
/// lists the blocks that have any.
template <unsigned Bits>
class search {
 public:
  /// `words` must be zero.
  constexpr search(const board& all, std::size_t goal, std::uint64_t* words)
      : all_(all), inner_(all), blocks_(all.positions / inner_.size) {
    const std::size_t block = goal / inner_.size;
    position_set* const seen = words + distance_words(all, Bits);
    seen[block] = seen[blocks_ + block] = position_set{1} << goal % inner_.size;
    seen[3 * blocks_] = block;
  }

  [[nodiscard]] constexpr bool outgrown() const noexcept { return distance_ >> Bits != 0; }
  [[nodiscard]] constexpr bool stopped() const noexcept { return queued_ == 0 || outgrown(); }

  /// Goes on until it has finished, has outgrown `Bits`, or has run about `budget` statements.
  constexpr void run(std::uint64_t* words, std::int64_t budget) {
    // The compiler pays for each member that is named, so the loops use copies.
    constexpr std::size_t a_word = 64 / Bits;
    const std::size_t size = inner_.size, blocks = blocks_;
    const position_set *const leading_to = inner_.leading_to, *const clear_of = inner_.clear_of;
    const std::uint8_t* const place_of = bit_places.of;
    position_set *const seen = words + distance_words(all_, Bits), *const fresh = seen + blocks;
    std::uint64_t* const queue = fresh + 2 * blocks;
    const std::int64_t inside = 25 + static_cast<int>(size) / 2,
                       across = all_.statements_for_moves();

    while (budget > 0 && !stopped()) {
      const std::uint64_t distance = distance_;
      const std::size_t now = distance % 2 * blocks, next = blocks - now;
      const auto block = static_cast<std::size_t>(queue[now + --queued_]), first = block * size;
      const position_set here = fresh[now + block];
      fresh[now + block] = 0;
      position_set before = 0;
      std::size_t at = 0;
      for (position_set left = here; left != 0; left &= left - 1) {
        before |= leading_to[at = place_of[(left & (0 - left)) % 67]], at += first,
            words[at / a_word] |= distance << at % a_word * Bits;
      }
      const auto add = [&](std::size_t to, position_set unseen) {
        if (fresh[next + to] == 0) queue[next + queued_next_++] = to;
        fresh[next + to] |= unseen, seen[to] |= unseen;
      };
      if (const position_set unseen = before & ~seen[block]) add(block, unseen);
      budget -= inside;
      if ((here & inner_.roomy) != 0) {  // A larger disk moves wherever both its pegs are clear.
        const auto cross = [&](std::size_t from, std::size_t to, std::size_t other) {
          if (const position_set unseen = here & clear_of[from] & clear_of[to] & ~seen[other])
            add(other, unseen);
        };
        all_.for_each_move(block, blocks, true, cross);
        budget -= across;
      }
      if (queued_ == 0 && queued_next_ != 0) queued_ = queued_next_, queued_next_ = 0, ++distance_;
    }
  }

 private:
  board all_;
  block_moves inner_;
  std::size_t blocks_;
  std::uint64_t distance_ = 0;
  std::size_t queued_ = 1;
  std::size_t queued_next_ = 0;
};

}  // namespace cthanoi::detail
