// Breadth-first search on four pegs with no rules, as a job that fills the sets of each block.
//
// A block joins a queue when the search first reaches it, so the queue is in order of least
// distance. Each distance takes one *pass* over the blocks that are not yet finished. A *visit* to
// a block takes its places at that distance, and adds those one move further to the sets for the
// next. After six visits a block is finished, so blocks finish in the order in which they joined:
//
//     finished | visited in this pass | still to visit | joined in this pass | room
//              ^ oldest               ^ next           ^ end_of_pass         ^ joined
#pragma once

#include <cstddef>
#include <cstdint>

#include "../paging/pace.hpp"
#include "block.hpp"
#include "four_peg_moves.hpp"
#include "four_peg_sets.hpp"

namespace cthanoi::detail::four_pegs {

/// Its members are public, and have no defaults, so that a cast can make one.
template <std::size_t Blocks>
struct set_search {
  distance_sets<Blocks> sets;  // A block that has not been reached has only empty sets.
  std::uint64_t queue[Blocks];
  std::uint64_t oldest, next, end_of_pass, joined;
  std::uint64_t distance;  // That of this pass.

  constexpr void visit_next_block() {
    if (next == end_of_pass) {
      next = oldest;
      end_of_pass = joined;
      ++distance;
    }
    const std::uint64_t block = queue[next++];
    block_distances& own = sets.of_block[block];
    const std::uint64_t age = distance - own.least;  // How often it has been visited before.
    const place_set reached = own.within[age];

    // The moves of the small disks.
    if (age + 1 < span) {
      own.within[age + 1] |= with_small_moves(reached);
    } else {
      ++oldest;
    }

    // The moves of the large disks. The places of earlier visits have had theirs.
    const place_set fresh = age == 0 ? reached : reached ^ own.within[age - 1];
    if ((fresh & with_room) == 0) return;
    const neighbours others = neighbours_of(block, Blocks);
    for (int pair = 0; pair < pairs; ++pair) {
      if (const place_set moving = fresh & clear_of_pair[pair]) reach(others.by_pair[pair], moving);
    }
  }

  /// Notes that some places of a block are within one move more than `distance`. The visits to that
  /// block copy them on to its later sets.
  constexpr void reach(std::uint64_t block, place_set places) {
    block_distances& other = sets.of_block[block];
    if (other.within[0] == 0) {
      other.least = distance + 1;
      queue[joined++] = block;
    }
    const std::uint64_t age = distance + 1 - other.least;
    if (age < span) other.within[age] |= places;
  }
};

/// `Goal` is the number of a position. An item is one visit.
template <std::size_t Blocks, std::size_t Goal>
struct set_search_job {
  using distances = distance_sets<Blocks>;
  using state = set_search<Blocks>;

  static constexpr std::size_t items = Blocks * span;
  static constexpr pace first_pace{8192};

  static constexpr state start() {
    // The cast changes no value. It makes g++ create all the elements now, which is far quicker
    // than its way of inserting each one when that is first written.
    auto now = __builtin_bit_cast(state, state{});  // NOLINT(readability-redundant-casting)
    now.queue[0] = Goal / most_places;
    now.sets.of_block[Goal / most_places].within[0] = place_bit(Goal % most_places);
    now.joined = 1;
    now.end_of_pass = 1;
    return now;
  }

  static constexpr bool is_over(const state& /*now*/) { return false; }

  template <std::size_t Count>
  static constexpr state work(const state& before, std::size_t /*first*/) {
    state now = before;
    for (std::size_t visit = 0; visit < Count; ++visit) now.visit_next_block();
    return now;
  }

  static constexpr const distances& distances_in(const state& last) { return last.sets; }
};

}  // namespace cthanoi::detail::four_pegs
