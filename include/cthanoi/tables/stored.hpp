// The one way to a table's bytes, which leads through their check.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "../counting/move_count.hpp"
#include "../counting/recurrence.hpp"
#include "../solving/descent.hpp"
#include "../solving/task.hpp"
#include "../vocabulary/puzzle.hpp"
#include "build.hpp"
#include "check.hpp"
#include "codec.hpp"
#include "pages.hpp"
#include "stored_cursor.hpp"

namespace cthanoi::detail {

/// The check by effects does not read the bytes as a user's `[k]` does. So this job compares `[k]`
/// with the solver: at every move of a table of up to 255, and otherwise at 64 or more. It counts
/// back from the last move, so that the bytes left over after the last word are always read.
template <class Cursor, task Task>
struct lookup_check {
  // An odd stride reaches every place in a word, and disks of many sizes.
  static constexpr std::size_t stride = (Cursor::size() / 128) | 1;
  static constexpr std::size_t page_size = 8 * stride;  // On 255 pegs a descent is deep.
  static constexpr std::size_t pages = (Cursor::size() - 1) / page_size + 1;

  static constexpr bool start() { return true; }

  static constexpr bool next(bool right, std::size_t page) {
    const std::size_t end = page + 1 < pages ? (page + 1) * page_size : Cursor::size();
    for (std::size_t back = page * page_size; right && back < end; back += stride) {
      const std::size_t k = Cursor::size() - 1 - back;
      right = Cursor::at(k) == move_at(Task, k);
    }
    return right;
  }
};

/// Whether the stored moves are legal, reach the goal, are no more than needed, and can be read.
template <codec Codec, puzzle P, const auto& Stored>
constexpr bool is_solution() {
  using cursor = stored_cursor<Codec, Stored>;
  // The length must come from code that the builder did not use. With no rules the builder takes
  // its splits from the tiers, so the check takes the recurrence. Under rules it uses no counts at
  // all.
  constexpr std::uint64_t fewest =
      P.rules.restricts(P.pegs) ? move_count(P) : fewest_moves<P.disks, P.pegs>();
  constexpr effect all_moves = effect_at<Codec, task_of(P), whole<Stored>>;

  if constexpr (cursor::size() != fewest || !all_moves.solves(P)) {
    return false;
  } else if constexpr (std::same_as<Codec, plain_codec>) {
    return true;  // These bytes become a std::array, whose `[k]` is not ours to check.
  } else {
    return last_state<lookup_check<cursor, task_of(P)>>;
  }
}

template <codec Codec, puzzle P>
constexpr const auto& checked_bytes() {
  if constexpr (task_of(P).disks == 0) {
    return no_bytes;
  } else {
    static_assert(is_solution<Codec, P, solution_bytes<Codec, task_of(P)>>(),
                  "cthanoi: the stored table failed its check");
    return solution_bytes<Codec, task_of(P)>;
  }
}

}  // namespace cthanoi::detail
