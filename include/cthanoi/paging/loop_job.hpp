// The job of running a user's loop. Its items are the loop's steps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "immediate.hpp"
#include "pace.hpp"

namespace cthanoi::detail {

template <class Start>
using state_from = std::remove_cvref_t<decltype(std::declval<const Start&>()())>;

/// Where a loop is stopped. A compiler would go on until it had no memory left.
struct loop_limits {
  /// If they are cheap, so many take well under a minute.
  std::size_t steps = sizeof(std::size_t) > 2 ? 10'000'000 : 65'535;

  /// The bytes of all the copies of the state that the pages keep. Clang needs about 64 bytes for
  /// each element of them.
  std::uint32_t kept_bytes = 134'217'728;
};

/// `Owner` only changes names for the linker, as owner.hpp explains.
template <auto Start, auto Step, class Owner, loop_limits Limits = loop_limits{}>
struct loop_job {
  using users_state = state_from<decltype(Start)>;

  struct state {
    users_state now;
    std::uint32_t room = Limits.kept_bytes / sizeof(users_state);  // For so many more pages.
    bool goes_on = true;
  };

  /// The number of steps is not known, so pages always grow: to a step for each byte of the state,
  /// and at least until a page's own cost is small beside that of the cheapest steps.
  static constexpr std::size_t least_goal = 4 * ample_page;
  static constexpr pace first_pace =
      growing_to(sizeof(users_state) > least_goal ? sizeof(users_state) : least_goal);
  static constexpr std::size_t items = Limits.steps;

  /// If a state points into itself, a plain copy of it points into the old one, and the next page
  /// would read old values. But each page returns a copy of a local variable. So such a pointer
  /// dangles, and the compiler refuses it.
  static CTHANOI_DETAIL_IMMEDIATE state start() {
    const users_state made =  // A state cannot point into itself.
        Start();              // Before clang 17, write constexpr.
    return {made};
  }

  static constexpr bool is_over(const state& so_far) { return !so_far.goes_on || so_far.room == 0; }

  template <std::size_t Count>
  static CTHANOI_DETAIL_IMMEDIATE state work(const state& before, std::size_t /*first*/) {
    state after = before;  // A state cannot point into itself, or have a mutable member.
    users_state& now = after.now;
    std::size_t steps = 0;
    while (steps < Count && Step(now)) ++steps;  // Before clang 17, write constexpr.
    after.goes_on = steps == Count;
    --after.room;
    return after;
  }
};

}  // namespace cthanoi::detail
