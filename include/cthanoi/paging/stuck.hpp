// From a job that is stuck to one error, which has the item's number and the compiler's reason.
#pragma once

#include <cstddef>
#include <type_traits>

#include "attempt.hpp"
#include "pages.hpp"

namespace cthanoi::detail {

/// It is never defined. It only puts the row's number, and the two likely causes, into an error.
template <std::size_t Row>
struct not_constant_or_past_the_step_limit_at_row;

/// Does some work in a variable. There a failure is an error, and the compiler gives its reason.
/// Its type is deduced, so merely to name it instantiates it. `Where` is only for the error's text.
template <class Where, class Work>
inline constexpr auto insisted = marked<decltype(Work::run())>{Work::run()};

/// The error is in a class of its own. In a function, it would make clang give up on that function,
/// and so give more errors for each caller.
template <class Where, class Work>
struct error_at {
  using error = decltype(insisted<Where, Work>);

  // Work may fail in an attempt, and yet just fit when g++ tries again and remembers some calls.
  static_assert(
      !requires { typename std::bool_constant<insisted<Where, Work>.is_known>; },
      "cthanoi: this is too near the compiler's step limit");
};

/// Gives one error if a job gets stuck, and returns whether it does not. `Where` names the item.
template <paged_job Job,
          template <std::size_t> class Where = not_constant_or_past_the_step_limit_at_row>
constexpr bool assert_finishes() {
  constexpr page_facts last = page<Job, last_page<Job>>;
  using last_draft = draft<Job, last_page<Job>, last.count>;

  // If a job is stuck and its draft succeeded, `status_after` has given the error.
  if constexpr (!succeeds<last_draft>) static_cast<void>(error_at<Where<last.first>, last_draft>{});
  return !last.is_stuck();
}

}  // namespace cthanoi::detail
