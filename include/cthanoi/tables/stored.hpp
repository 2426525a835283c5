// The one way to a table's bytes, which leads through their check.
#pragma once

#include <concepts>
#include <cstdint>

#include "../counting/recurrence.hpp"
#include "../counting/restricted_recurrence.hpp"
#include "../solving/task.hpp"
#include "../vocabulary/puzzle.hpp"
#include "build.hpp"
#include "check.hpp"
#include "codec.hpp"
#include "lookup_check.hpp"
#include "stored_cursor.hpp"

namespace cthanoi::detail {

/// Whether the stored moves are legal, reach the goal, are no more than needed, and can be read.
template <codec Codec, puzzle P, const auto& Stored>
constexpr bool is_solution() {
  using cursor = stored_cursor<Codec, Stored>;
  // The length comes from code that the builder did not use.
  constexpr std::uint64_t fewest =
      P.rules.restricts(P.pegs) ? fewest_moves_under_rules(P) : fewest_moves<P.disks, P.pegs>();
  constexpr effect all_moves = effect_at<Codec, task_of(P), path_to_table<Stored>>;

  if constexpr (cursor::size() != fewest || !all_moves.solves(P)) {
    return false;
  } else if constexpr (std::same_as<Codec, plain_codec>) {
    return true;  // These bytes become a std::array, whose `[k]` is not ours to check.
  } else {
    return lookups_hold<cursor, task_of(P)>();
  }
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
