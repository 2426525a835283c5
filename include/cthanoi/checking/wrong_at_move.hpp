// What `holds` makes of a verdict: an undefined type whose name spells out the move and the fault.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "../paging/answers.hpp"
#include "../paging/holds.hpp"
#include "../text/sentence.hpp"
#include "../text/write.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/verdict.hpp"

namespace cthanoi::detail {

template <std::uint64_t Move, fault Fault>
struct wrong_at_move;

template <std::uint64_t Moves, fault Fault>
struct wrong_after_moves;

template <std::uint64_t Line, fault Fault>
struct wrong_on_line;

/// Which of the three undefined types tells of a fault.
template <fault Fault, std::uint64_t Played, std::uint64_t Line>
using failure = std::conditional_t<
    facts_of(Fault).blames == culprit::line, wrong_on_line<Line, Fault>,
    std::conditional_t<facts_of(Fault).blames == culprit::list, wrong_after_moves<Played, Fault>,
                       wrong_at_move<Played + 1, Fault>>>;

// Clang offers C++26's messages in earlier standards too, but warns of each use.
#if __cpp_static_assert >= 202306L && __cplusplus > 202302L

/// From C++26 on, an assertion can print the sentence itself.
struct wording {
  char text[sizeof(sentence) + 32]{};  // With room for the number of a row.
  std::size_t size = 0;

  constexpr wording() = default;

  constexpr explicit wording(const verdict& result) {
    if (!result) append(result.message());
  }

  constexpr void append(std::string_view more) {
    for (const char c : more) text[size++] = c;
  }

  [[nodiscard]] constexpr wording at_row(std::size_t row) const {
    wording longer;
    detail::write(longer, "Row ");
    detail::write(longer, row);
    detail::write(longer, ": ");
    detail::write(longer, std::string_view(text, size));
    return longer;
  }
};

/// `Failure` is unused, but the compiler's notes show its name. This derives from `true_type` so
/// that the user's own assertion adds no second error.
template <wording Words, class Failure>
struct explained : std::true_type {
  static_assert(Words.size == 0, std::string_view(Words.text, Words.size));
};

#else

struct wording {
  constexpr explicit wording(const verdict& /*result*/) {}

  [[nodiscard]] constexpr wording at_row(std::size_t /*row*/) const { return *this; }
};

/// Before C++26, the undefined type is the whole explanation.
template <wording Words, class Failure>
using explained = Failure;

#endif

template <>
inline constexpr bool says_why<verdict> = true;

template <>
struct outcome<verdict> {
  fault why;
  std::uint64_t moves_played;
  std::uint64_t line;
  wording words;

  constexpr outcome(const verdict& result)
      : why(result.fault), moves_played(result.moves_played), line(result.line()), words(result) {}

  template <auto Outcome>
  using cause = failure<Outcome.why, Outcome.moves_played, Outcome.line>;

  template <auto Outcome>
  using answer = std::conditional_t<Outcome.why == fault::none, std::true_type,
                                    explained<Outcome.words, cause<Outcome>>>;

  /// For the verdict that the test of an `every_row` or a `for_all` gave.
  template <auto Outcome, std::size_t Row>
  using answer_at_row =
      std::conditional_t<Outcome.why == fault::none, std::true_type,
                         explained<Outcome.words.at_row(Row), wrong_at_row<Row, cause<Outcome>>>>;
};

outcome(const verdict&) -> outcome<verdict>;

}  // namespace cthanoi::detail
