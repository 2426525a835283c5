// Replaying a table whose pages have names. A page is a stretch, as in stretch.hpp, so one that is
// known is not played.
#pragma once

#include <array>
#include <cstddef>

#include "../paging/pace.hpp"
#include "../playing/game.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/verdict.hpp"
#include "packed_position.hpp"
#include "page_names.hpp"
#include "replay.hpp"
#include "stretch.hpp"

namespace cthanoi::detail {

struct page_replay {
  /// Each evaluation copies the shelves, so they are few.
  static constexpr std::size_t shelf_count = shelves_that_fit<page_name>(8);

  replay so_far;
  packed_position now;  // The same position as that of the replay's board.
  shelf<page_name> shelves[shelf_count];

  /// Plays any moves, and says what they did.
  template <class Move>
  constexpr stretch play(const Move* begin, const Move* end) {
    const packed_position before = now;
    const unsigned largest = so_far.reach_of_playing(begin, end);
    so_far.copy_to(now, largest);
    return {static_cast<std::size_t>(end - begin), now.up_to(largest), before, now};
  }

  /// Plays a full page, unless it is known what that would do.
  template <class Move>
  constexpr void play_page(const page_name& name, const Move* begin) {
    shelf<page_name>& home = shelves[name.hash % shelf_count];
    if (const stretch* const known = home.find(name, now)) {
      now.take_from(known->after, known->reach);
      so_far.restack(now, known->reach.largest);
      so_far.played += known->moves;
    } else {
      home.add(name, play(begin, begin + moves_in_a_page));
    }
  }

  [[nodiscard]] constexpr verdict result() const { return so_far.result(); }
};

/// The job's items are the moves, and an evaluation usually takes several pages of the table. If
/// that is too much for the compiler, it may start or end within a page. Those moves are played.
template <puzzle P, const auto& Table>
struct page_replay_job {
  static constexpr std::size_t items = std::size(Table);
  static constexpr pace first_pace{4 * moves_in_a_page, /*largest_size=*/16 * moves_in_a_page};

  static constexpr page_replay start() {
    const replay so_far{game(P)};
    return {so_far, so_far.packed(), {}};
  }

  static constexpr bool is_over(const page_replay& state) { return !state.so_far.legal; }

  template <std::size_t Count>
  static constexpr page_replay work(const page_replay& before, std::size_t first) {
    page_replay state = before;
    const auto* const moves = std::data(Table);
    const std::size_t end = first + Count;
    const std::size_t into_page = first % moves_in_a_page;
    const std::size_t page_start = into_page == 0 ? first : first - into_page + moves_in_a_page;
    std::size_t next = page_start < end ? page_start : end;
    state.play(moves + first, moves + next);
    for (; next + moves_in_a_page <= end && !is_over(state); next += moves_in_a_page)
      state.play_page(page_names<Table>[next / moves_in_a_page], moves + next);
    state.play(moves + next, moves + end);
    return state;
  }
};

}  // namespace cthanoi::detail
