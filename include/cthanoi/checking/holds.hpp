// From a verdict to a compile error that a person can read.
//
// A static_assert cannot print a computed message in C++20, but compilers do print the name of a
// type that is not defined. So a failed verdict names one, which spells out the move and the fault.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "../text/sentence.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/verdict.hpp"

namespace cthanoi {
namespace detail {

template <std::uint64_t Move, fault Fault>
struct wrong_at_move;

template <std::uint64_t Moves, fault Fault>
struct wrong_after_moves;

template <std::uint64_t Line, fault Fault>
struct wrong_on_line;

/// As much of a verdict as the error shows. Unlike a verdict, it can be a template argument.
/// The constructor is implicit, so a user gives `holds` a verdict and never sees this type.
struct outcome {
  fault why;
  std::uint64_t moves_played;
  std::uint64_t line;

  constexpr outcome(const verdict& result)
      : why(result.fault), moves_played(result.moves_played), line(result.line()) {}
};

/// Which of the three undefined types tells of a fault.
template <fault Fault, std::uint64_t Played, std::uint64_t Line>
using failure = std::conditional_t<
    facts_of(Fault).blames == culprit::line, wrong_on_line<Line, Fault>,
    std::conditional_t<facts_of(Fault).blames == culprit::list, wrong_after_moves<Played, Fault>,
                       wrong_at_move<Played + 1, Fault>>>;

// Clang offers C++26's messages in earlier standards too, but warns of each use.
#if __cpp_static_assert >= 202306L && __cplusplus > 202302L

/// From C++26 on, an assertion can print the sentence itself.
struct worded_outcome : outcome {
  char text[sizeof(sentence)]{};
  std::size_t size = 0;

  constexpr worded_outcome(const verdict& result) : outcome(result) {
    if (result) return;
    const sentence message = result.message();
    for (const char c : message.view()) text[size++] = c;
  }
};

/// `Failure` is unused, but the compiler's notes show its name. This derives from `true_type` so
/// that the user's own assertion adds no second error.
template <worded_outcome Outcome, class Failure>
struct explained : std::true_type {
  static_assert(Outcome.why == fault::none, std::string_view(Outcome.text, Outcome.size));
};

using shown_outcome = worded_outcome;

#else

/// Before C++26, the undefined type is the whole explanation.
template <outcome Outcome, class Failure>
using explained = Failure;

using shown_outcome = outcome;

#endif

}  // namespace detail

/// `static_assert(holds<verify(...)>{})` passes for a true verdict. For a false one it gives one
/// error, such as "incomplete type wrong_at_move<2, fault::larger_on_smaller>".
template <detail::shown_outcome Outcome>
using holds = std::conditional_t<
    Outcome.why == fault::none, std::true_type,
    detail::explained<Outcome, detail::failure<Outcome.why, Outcome.moves_played, Outcome.line>>>;

}  // namespace cthanoi
