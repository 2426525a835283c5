// From a failed check to a compile error that a person can read.
//
// A static_assert cannot print a computed message in C++20, but compilers do print the name of a
// type that is not defined. So a failed check names one, which spells out what is wrong.
#pragma once

#include <cstddef>
#include <type_traits>

#include "every_row.hpp"

namespace cthanoi {
namespace detail {

/// As much of a check's result as its error shows, in a form that can be a template argument. Each
/// kind of result has a specialisation, and a deduction guide that leads to it. So a user gives
/// `holds` a result, and never sees this type.
template <class Result>
struct outcome;

template <std::size_t Row>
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

template <outcome Outcome>
struct answer_to {
  using type = typename decltype(Outcome)::template answer<Outcome>;
};

}  // namespace detail

/// `static_assert(holds<every_row<table, test>>{})` passes if the check does. If not, it gives one
/// error, such as "incomplete type wrong_at_row<17>". It takes a `verdict` too.
template <detail::outcome Outcome>
using holds = typename detail::answer_to<Outcome>::type;

}  // namespace cthanoi
