// From a failed check to a compile error that a person can read.
//
// A static_assert cannot print a computed message in C++20, but compilers do print the name of a
// type that is not defined. So a failed check names one, which spells out what is wrong.
#pragma once

#include <cstddef>
#include <type_traits>

#include "answers.hpp"
#include "every_row.hpp"
#include "test_job.hpp"

namespace cthanoi {
namespace detail {

/// If the test said why it failed, `Cause` is the type that tells of that.
template <std::size_t Row, class... Cause>
struct wrong_at_row;

template <>
struct outcome<row_verdict> {
  row_verdict found;

  constexpr outcome(const row_verdict& result) : found(result) {}

  /// An alias cannot see the value of its object, so `answer_to` passes that back in.
  template <auto Outcome>
  using answer =
      std::conditional_t<Outcome.found.passed, std::true_type, wrong_at_row<Outcome.found.row>>;
};

outcome(const row_verdict&) -> outcome<row_verdict>;

template <class Answer>
struct outcome<explained_row<Answer>> {
  explained_row<Answer> found;

  constexpr outcome(const explained_row<Answer>& result) : found(result) {}

  template <auto Outcome>
  using answer =
      typename outcome<Answer>::template answer_at_row<Outcome.found.cause, Outcome.found.row>;
};

template <class Answer>
outcome(const explained_row<Answer>&) -> outcome<explained_row<Answer>>;

template <outcome Outcome>
struct answer_to {
  using type = typename decltype(Outcome)::template answer<Outcome>;
};

}  // namespace detail

/// `static_assert(holds<every_row<table, test>>{})` passes if the check does. If not, it gives one
/// error, such as "incomplete type wrong_at_row<17>". It takes a `for_all` or a `verdict` too.
template <detail::outcome Outcome>
using holds = typename detail::answer_to<Outcome>::type;

}  // namespace cthanoi
