// Judging someone's list by playing it. It includes no solver, so it shares no solver's mistakes.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../vocabulary/any_list.hpp"
#include "../vocabulary/any_move.hpp"
#include "../vocabulary/position.hpp"
#include "game.hpp"
#include "verdict.hpp"

namespace cthanoi {
namespace detail {

/// A game whose moves are counted. It stops at the first illegal move, but not at the goal.
struct replay {
  game board;
  std::uint64_t played = 0;
  bool legal = true;
  stated_move illegal{};

  /// Plays the moves from `next` up to `end`, and returns whether all so far were legal.
  template <class Iterator, class End>
  constexpr bool play([[maybe_unused]] Iterator next, [[maybe_unused]] End end) {
    if constexpr (assert_move<std::remove_cvref_t<decltype(*next)>>()) {
      if (!legal) return false;
      for (; next != end; ++next, ++played) {
        const auto& move = *next;
        if (board.play(move) != fault::none)
          return illegal = detail::as_stated(move), legal = false;
      }
    }
    return true;
  }

  [[nodiscard]] constexpr verdict result() const {
    const position& goal = board.goal();
    verdict found{.moves_played = played, .detail{.disks = goal.disks(), .pegs = board.pegs()}};
    if (!legal) {
      found.fault = board.check(illegal);
      found.detail.move = illegal;
      found.detail.top_of_from = board.top(illegal.from);
      found.detail.top_of_to = board.top(illegal.to);
      return found;
    }
    const position now = board.where();
    for (int disk = 1; disk <= now.disks(); ++disk) {
      if (now.peg_of(disk) == goal.peg_of(disk)) continue;
      found.fault = fault::unfinished;
      found.detail.move = as_stated(disk_move{disk, now.peg_of(disk), goal.peg_of(disk)});
    }
    return found;
  }
};

/// Calls a projection, as std::invoke would with a much larger header.
template <class Projection, class Element>
constexpr decltype(auto) project(Projection& projection, Element&& element) {
  if constexpr (std::is_member_function_pointer_v<Projection>) {
    return (element.*projection)();
  } else if constexpr (std::is_member_object_pointer_v<Projection>) {
    return (element.*projection);
  } else {
    return projection(static_cast<Element&&>(element));
  }
}

/// How one kind of input is replayed. Ranges are here; text and Hana sequences add their own.
template <class Moves>
struct source;

template <class Moves>
  requires any_range<Moves> || type_list<Moves>
struct source<Moves> {
  static constexpr verdict judge(replay& run, range_of_moves auto& list) {
    run.play(lookup::first(detail::as_range(list)), lookup::last(detail::as_range(list)));
    return run.result();
  }

  static constexpr verdict judge(replay& run, auto& list, auto& projection) {
    for (auto&& element : list) {
      const auto& move = detail::project(projection, static_cast<decltype(element)>(element));
      if (!run.play(&move, &move + 1)) break;
    }
    return run.result();
  }
};

}  // namespace detail

/// A `range_of_moves`, text, or a Hana sequence of `move_c`.
template <class T>
concept list_of_moves = requires(detail::replay& run, T& list) {
  detail::source<std::remove_cvref_t<T>>::judge(run, list);
};

/// A function, or a pointer to a member, that takes an element of a range.
template <class T, class Range>
concept projection_of =
    detail::any_range<Range> && std::is_invocable_v<T&, detail::reference_of<Range>> &&
    !(std::is_member_pointer_v<T> && requires(detail::element_of<Range> each) { *each; });

namespace detail {

/// A list, or a range and its projection.
template <class Moves, class... Projection>
concept judgeable =
    sizeof...(Projection) == 1 || (sizeof...(Projection) == 0 && list_of_moves<Moves>);

/// A list that can be read as const is taken as const, so that it does not take over the call from
/// a user's own overload. These need more.
template <class Moves, class... Projection>
concept changed_or_projected =
    judgeable<Moves, Projection...> &&
    (sizeof...(Projection) == 1 || !list_of_moves<const std::remove_reference_t<Moves>>);

template <class Moves>
constexpr verdict judge(replay run, Moves& list, auto&... projection) {
  return source<std::remove_cvref_t<Moves>>::judge(run, list, projection...);
}

}  // namespace detail
}  // namespace cthanoi
