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

/// Where a loop is stopped, as a compiler would go on until it had no memory left. So many cheap
/// steps take about a minute at most. A large state gets fewer, as each page keeps a copy of it.
constexpr std::size_t most_steps_for(std::uint64_t state_bytes) {
  constexpr std::size_t most_countable = ~std::size_t{0};
  const std::uint64_t steps = state_bytes <= 524'288 ? 10'000'000 : 4'000'000;
  return steps < most_countable ? static_cast<std::size_t>(steps) : most_countable;
}

/// `Owner` only changes names for the linker, as owner.hpp explains. The comments that end some
/// lines are for users: a compiler quotes such a line in its error.
template <auto Start, auto Step, class Owner,
          std::size_t MostSteps = most_steps_for(sizeof(state_from<decltype(Start)>))>
struct loop_job {
  using users_state = state_from<decltype(Start)>;

  struct state {
    users_state now;
    bool goes_on;
  };

  /// The number of steps is not known, so pages always grow: to a step for each byte of the state,
  /// and at least until a page's own cost is small beside that of the cheapest steps.
  static constexpr std::size_t least_goal = 4 * ample_page;
  static constexpr pace first_pace =
      growing_to(sizeof(users_state) > least_goal ? sizeof(users_state) : least_goal);
  static constexpr std::size_t items = MostSteps;

  /// Say that a state held a pointer to one of its own members. The next page's copy would still
  /// point to the old member, and read old values. So each page makes its state in a local
  /// variable, and returns a copy. Such a pointer then dangles, and the compiler refuses it.
  static CTHANOI_DETAIL_IMMEDIATE state start() {
    const users_state made =  // A state cannot point into itself.
        Start();              // Before clang 17, write constexpr.
    return {made, true};
  }

  static constexpr bool is_over(const state& so_far) { return !so_far.goes_on; }

  template <std::size_t Count>
  static CTHANOI_DETAIL_IMMEDIATE state work(const state& before, std::size_t /*first*/) {
    state after = before;  // A state cannot point into itself, or have a mutable member.
    users_state& now = after.now;
    std::size_t steps = 0;
    while (steps < Count && Step(now)) ++steps;  // Before clang 17, write constexpr.
    after.goes_on = steps == Count;
    return after;
  }
};

}  // namespace cthanoi::detail
