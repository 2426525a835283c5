// The state in which a loop ends, or one error that says why there is none.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "attempt.hpp"
#include "loop_job.hpp"
#include "owner.hpp"
#include "pages.hpp"
#include "stuck.hpp"

namespace cthanoi {
namespace detail {

// No state can stand in for one that is too large, so these are constraints and not assertions. A
// compiler's error quotes the name of the one that fails.

template <class State>
concept state_has_at_most_4194304_bytes = std::uint64_t{sizeof(State)} <= 4'194'304;

/// The zero of an enumeration could mean either.
template <class T>
concept yes_or_no = std::convertible_to<T, bool> && !std::is_enum_v<std::remove_cvref_t<T>>;

template <class Step, class State>
concept step_takes_the_state_and_returns_a_bool = requires(const Step step, State& state) {
  { step(state) } -> yes_or_no;
};

/// A step that would take a temporary gets a copy or a constant, so the loop would never end. The
/// braces keep an `auto&&` from taking it, and so they let any `auto` pass.
template <class Step, class State>
concept step_takes_a_reference_that_is_not_const =
    !requires(const Step step) { step({std::declval<State>()}); };

/// `Start` takes nothing, and returns a state that can be copied. `Step` changes that state, and
/// says whether the loop goes on.
template <class Start, class Step>
concept start_and_step = std::copy_constructible<state_from<Start>> &&
                         state_has_at_most_4194304_bytes<state_from<Start>> &&
                         step_takes_the_state_and_returns_a_bool<Step, state_from<Start>> &&
                         step_takes_a_reference_that_is_not_const<Step, state_from<Start>>;

// These are never defined. They only put a place, and the two likely causes, into an error.

struct not_constant_or_past_the_step_limit_in_start;

template <std::size_t Step>
struct not_constant_or_past_the_step_limit_at_step;

/// It is a copy, since on clang the state of a page is not meant to reach the program.
template <class Job>
inline constexpr auto stored_state = final_state<Job>.now;

/// After an error it returns the first state, so that what a user copies out is still a constant.
template <class Job>
constexpr const auto& end_of_loop() {
  using in_start = not_constant_or_past_the_step_limit_in_start;
  using opening = draft<Job, 0, 0>;
  if constexpr (!succeeds<opening>) {
    static_cast<void>(error_at<in_start, opening>{});
    return insisted<in_start, opening>.value.now;
  } else if constexpr (!assert_finishes<Job, not_constant_or_past_the_step_limit_at_step>()) {
    return state_after<Job, 0>.now;
  } else {
    static_assert(!final_state<Job>.goes_on,
                  "cthanoi: iterate takes at most 10000000 steps (4000000 with a state of more "
                  "than 524288 bytes, 65535 with 16-bit addresses): does your step take the state "
                  "by reference, and ever return false?");
    return stored_state<Job>;
  }
}

}  // namespace detail

/// The `const` state in which this loop ends:
///
///     auto state = Start();
///     while (Step(state)) {}
///
/// The compiler runs it, and needs no flag to raise its limits. Copy out what the program needs, as
/// in `inline constexpr auto table = iterate<start, step>.rows`, and the rest is never stored.
template <auto Start, auto Step, class Owner = typename detail::owner_of<Start, Step>::type>
  requires detail::start_and_step<decltype(Start), decltype(Step)>
inline constexpr const auto& iterate = detail::end_of_loop<detail::loop_job<Start, Step, Owner>>();

}  // namespace cthanoi
