// Is this list of moves a solution?
#pragma once

#include <type_traits>

#include "../adapting/overloads.hpp"
#include "../playing/game.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/verdict.hpp"
#include "replay.hpp"
#include "source.hpp"

namespace cthanoi {

/// Replays a list, each element through the projection if there is one. Any legal solution passes,
/// however long.
template <class Moves, projection_of<Moves>... Projection>
  requires list_of_moves<Moves, Projection...> &&
           (sizeof...(Projection) == 1 || !list_of_moves<detail::as_const<Moves>>)
CTHANOI_MAY_REFUSE constexpr verdict
    verify(const puzzle& problem, Moves&& list, Projection... projection) {
  return detail::judge({game(problem)}, list, projection...);
}

/// A list that can be read as const is taken so, and then gives way to a user's own overload.
template <class Moves>
  requires list_of_moves<const Moves>
CTHANOI_MAY_REFUSE constexpr verdict verify(const puzzle& problem, const Moves& list) {
  return detail::judge({game(problem)}, list);
}

/// The same between two positions, on a board of `pegs` pegs.
template <class Moves, projection_of<Moves>... Projection>
  requires list_of_moves<Moves, Projection...>
CTHANOI_MAY_REFUSE constexpr verdict verify(const position& start, const position& goal,
                                            Moves&& list, int pegs, Projection... projection) {
  return detail::judge({game(start, goal, pegs)}, list, projection...);
}

/// The same on three pegs, or on as many as the two positions name.
template <class Moves, projection_of<Moves>... Projection>
  requires list_of_moves<Moves, Projection...>
CTHANOI_MAY_REFUSE constexpr verdict verify(const position& start, const position& goal,
                                            Moves&& list, Projection... projection) {
  return detail::judge({game(start, goal)}, list, projection...);
}

/// The same in a game, which is left where the legal moves end.
template <class Moves, projection_of<Moves>... Projection>
  requires list_of_moves<Moves, Projection...>
CTHANOI_MAY_REFUSE constexpr verdict verify(game& under_way, Moves&& list,
                                            Projection... projection) {
  detail::replay run{under_way};
  const verdict result =
      detail::source<std::remove_cvref_t<Moves>>::judge(run, list, projection...);
  under_way = run.board;
  return result;
}

// For a list of anything else, the one error.
template <class = void>
constexpr verdict verify(const puzzle& /*problem*/, detail::not_a_list /*list*/) {
  return {};
}

template <class = void>
constexpr verdict verify(const position& /*start*/, const position& /*goal*/,
                         detail::not_a_list /*list*/, int /*pegs*/ = 0) {
  return {};
}

}  // namespace cthanoi
