// The kinds of list that can be judged, and how each is replayed.
#pragma once

#include <type_traits>

#include "../adapting/any_list.hpp"
#include "../adapting/projection.hpp"
#include "../vocabulary/verdict.hpp"
#include "replay.hpp"

namespace cthanoi {
namespace detail {

/// How one kind of input is replayed. Ranges are here; text and Hana sequences add their own.
template <class Moves>
struct source;

template <class Moves>
  requires any_range<Moves> || type_list<Moves>
struct source<Moves> {
  CTHANOI_MAY_REFUSE static constexpr verdict judge(replay& run, range_of_moves auto& list) {
    run.play(range_for::begin_of(detail::as_range(list)),
             range_for::end_of(detail::as_range(list)));
    return run.result();
  }

  CTHANOI_MAY_REFUSE static constexpr verdict judge(replay& run, auto& list, auto& projection) {
    for (auto&& element : list) {
      const auto& move = detail::project(projection, static_cast<decltype(element)>(element));
      if (!run.play(&move, &move + 1)) break;
    }
    return run.result();
  }
};

}  // namespace detail

/// A `range_of_moves`, text, or a Hana sequence of `move_c`; or any range, with one projection.
template <class T, class... Projection>
concept list_of_moves = requires(detail::replay& run, T& list, Projection&... projection) {
  detail::source<std::remove_cvref_t<T>>::judge(run, list, projection...);
};

namespace detail {

template <class Moves>
CTHANOI_MAY_REFUSE constexpr verdict judge(replay run, Moves& list, auto&... projection) {
  return source<std::remove_cvref_t<Moves>>::judge(run, list, projection...);
}

}  // namespace detail
}  // namespace cthanoi
