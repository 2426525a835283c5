// The one way to a table's bytes, which leads through their check.
#pragma once

#include <cstdint>

#include "../counting/recurrence.hpp"
#include "../counting/restricted_recurrence.hpp"
#include "../solving/task.hpp"
#include "../vocabulary/puzzle.hpp"
#include "build.hpp"
#include "check.hpp"
#include "codec.hpp"

namespace cthanoi::detail {

/// What a table with no moves stores.
struct empty_table {};
inline constexpr empty_table no_bytes;

/// Whether the stored moves are legal, reach the goal, and are no more than needed.
template <codec Codec, puzzle P, const auto& Stored>
constexpr bool is_solution() {
  constexpr std::uint64_t length = sizeof Stored / sizeof(typename Codec::code);
  // This comes from code that the builder did not use.
  constexpr std::uint64_t fewest =
      P.rules.restricts(P.pegs) ? fewest_moves_under_rules(P) : fewest_moves<P.disks, P.pegs>();
  constexpr effect all_moves = effect_at<Codec, task_of(P), path_to_table<Stored>>;
  return length == fewest && all_moves.solves(P);
}

template <codec Codec, puzzle P>
constexpr const auto& checked_bytes() {
  if constexpr (task_of(P).disks == 0) {
    static_assert(P.disks == 0 || P.from == P.to, "cthanoi: the stored table failed its check");
    return no_bytes;
  } else {
    static_assert(is_solution<Codec, P, solution_bytes<Codec, task_of(P)>>(),
                  "cthanoi: the stored table failed its check");
    return solution_bytes<Codec, task_of(P)>;
  }
}

}  // namespace cthanoi::detail
