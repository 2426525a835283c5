// A shortest way between any two positions, as a static array.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../counting/route_recurrence.hpp"
#include "../paging/tabulate.hpp"
#include "../paging/test_job.hpp"
#include "../playing/game.hpp"
#include "../tables/route_table.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/rules.hpp"
#include "distance_table.hpp"

namespace cthanoi {
namespace detail {

template <position Start, position Goal>
constexpr const auto& moves_by_route() {
  constexpr std::uint64_t length = fewest_moves_between(Start, Goal);
  constexpr bool is_addressable = length <= largest_object / sizeof(disk_move);
  constexpr bool fits = length <= max_table_moves && is_addressable;
  static_assert(fits,
                "cthanoi: an array holds at most 1048575 moves (8191 with 16-bit addresses); use "
                "route(), which stores nothing");
  static_assert(length > 0 || Start == Goal, "cthanoi: the stored table failed its check");
  if constexpr (fits && length > 0) {
    return route_array<Start, Goal, as_size(length)>;
  } else {
    return no_rows<disk_move>;
  }
}

/// Gives the hints of a distance table, one after another.
template <const auto& Distances>
struct hint_follower {
  position where;

  constexpr disk_move operator()(std::size_t /*row*/) {
    const disk_move move = *Distances.next_move(where);
    where.place(move.disk, move.to);
    return move;
  }
};

/// Plays the moves of a table, and after the last expects the goal.
template <const auto& Way, position Start, position Goal, int Pegs, move_rules Rules>
struct way_test {
  game played{Start, Goal, Pegs, Rules};

  constexpr bool operator()(std::size_t row) {
    const bool is_legal = played.play(Way[row]) == fault::none;
    return is_legal && (row + 1 < Way.size() || played.solved());
  }
};

/// The way is shortest as it has as many moves as the checked table of distances says.
template <position Start, position Goal, int Pegs, move_rules Rules>
constexpr const auto& moves_by_search() {
  constexpr const auto& distances = distances_if_they_fit<Goal, Pegs, Rules>();
  constexpr std::size_t length = distances[Start];  // It is 0 if the table was refused.
  constexpr const auto& way = tabulate<length, hint_follower<distances>{Start}>;
  static_assert(test_each<way.size(), way_test<way, Start, Goal, Pegs, Rules>>(),
                "cthanoi: the stored table failed its check");

  // An empty table has no row to fail that test.
  constexpr bool is_refused = distances.size() == 0;
  static_assert(length > 0 || Start == Goal || is_refused,
                "cthanoi: the stored table failed its check");
  return way;
}

template <position Start, position Goal, int Pegs, move_rules Rules>
constexpr const auto& moves_if_playable() {
  if constexpr (!assert_playable<Start, Goal, Pegs, Rules>()) {
    return no_rows<disk_move>;
  } else if constexpr (Pegs == 3 && !Rules.restricts(3)) {
    return moves_by_route<Start, Goal>();
  } else {
    return moves_by_search<Start, Goal, Pegs, Rules>();
  }
}

}  // namespace detail

/// A shortest way from one position to another as a `const std::array` of `disk_move`, which the
/// compiler has computed and checked. There are three pegs by default, or as many as the two name.
template <position Start, position Goal, int Pegs = detail::pegs_for<Start, Goal>(),
          move_rules Rules = move_rules{}>
inline constexpr const auto& moves_between = detail::moves_if_playable<Start, Goal, Pegs, Rules>();

}  // namespace cthanoi
