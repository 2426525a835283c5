// Storing a verdict under a name that is made from its value.
//
// Two files may each have a `static` variable called `level`, and each ask for
// `verified<tower, level.moves>`. g++ gives those two variables one name, and the linker keeps only
// one. If a name also spells out the verdict, the linker can merge only verdicts that are the same.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../text/sentence.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/verdict.hpp"

namespace cthanoi::detail {

/// All that a user can learn from a verdict. Unlike a verdict, it can be a template argument.
struct verdict_name {
  fault why;
  std::uint64_t moves_played;
  int first_peg_number;
  char words[sizeof(sentence)]{};  // They include the line and the record of a text.

  constexpr explicit verdict_name(const verdict& result)
      : why(result.fault),
        moves_played(result.moves_played),
        first_peg_number(result.first_peg_number().value_or(-1)) {
    const sentence message = result.message();
    for (std::size_t k = 0; k < message.size(); ++k) words[k] = message.data()[k];
  }
};

template <const verdict& Found, verdict_name Name = verdict_name(Found)>
inline constexpr verdict named_verdict = Found;

}  // namespace cthanoi::detail
