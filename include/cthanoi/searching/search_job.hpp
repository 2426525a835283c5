// The search of search.hpp, in the compiler.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../paging/pace.hpp"
#include "../paging/pages.hpp"
#include "../vocabulary/puzzle.hpp"
#include "board.hpp"
#include "distances.hpp"
#include "search.hpp"

namespace cthanoi::detail {

/// The search as a job. An item is the expansion of one block.
///
/// `iterate` would need no estimate, but it finds the size of a page by letting one fail. On clang
/// that makes some tables take half as long again.
template <puzzle P, std::size_t Goal, unsigned Bits>
struct search_job {
  using distances = distance_numbers<P, Bits>;

  struct state {
    std::uint64_t words[search_words<Bits>(board_of<P>)]{};
    search<Bits> progress;

    constexpr state() : progress(board_of<P>, Goal, words) {}
  };

  static constexpr std::size_t items = board_of<P>.positions();

  /// Besides its large moves, a block with a few new places takes about 60 statements.
  static constexpr int statements_an_item = 60 + board_of<P>.statements_for_moves();
  static constexpr pace first_pace{statements_a_page / statements_an_item};

  static constexpr state start() { return {}; }
  static constexpr bool is_over(const state& now) { return now.progress.stopped(); }

  template <std::size_t Count>
  static constexpr state work(const state& before, std::size_t /*first*/) {
    state now = before;
    now.progress.go_on(now.words, Count);
    return now;
  }

  static constexpr distances distances_in(const state& last) {
    distances found{};
    const std::uint64_t* next = last.words;
    for (std::uint64_t& word : found.words) word = *next++;
    return found;
  }
};

/// No formula gives the largest distance, so a byte for each is tried first. A table has at most
/// 2^16 positions, so 16 bits are always enough. If the job is stuck, `assert_finishes` will say
/// so.
template <puzzle P, std::size_t Goal>
constexpr bool outgrows_a_byte() {
  using job = search_job<P, Goal, 8>;
  if constexpr (page<job, last_page<job>>.is_stuck()) {
    return false;
  } else {
    return final_state<job>.progress.outgrown();
  }
}

}  // namespace cthanoi::detail
