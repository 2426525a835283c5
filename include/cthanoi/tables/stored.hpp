// The one way to a table's bytes, which leads through their check.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../counting/move_count.hpp"
#include "../counting/recurrence.hpp"
#include "../solving/descent.hpp"
#include "../solving/task.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/puzzle.hpp"
#include "build.hpp"
#include "check.hpp"
#include "codec.hpp"
#include "layout.hpp"
#include "pages.hpp"

namespace cthanoi::detail {

/// What an empty table stores.
struct empty_table {};
inline constexpr empty_table no_bytes;

/// Reads moves out of stored bytes. It is a `move_cursor`.
template <codec Codec, const auto& Stored>
struct stored_cursor {
  using index_type = std::size_t;
  using code = typename Codec::code;

  static constexpr bool empty = std::same_as<decltype(Stored), const empty_table&>;
  static constexpr std::size_t bytes = empty ? 0 : sizeof Stored;

  static constexpr std::size_t size() noexcept { return bytes / sizeof(code); }
  static constexpr void seek(std::size_t /*k*/) noexcept {}
  static constexpr void advance(std::size_t /*k*/) noexcept {}
  static constexpr disk_move at(std::size_t k) noexcept { return get(k); }

  static constexpr disk_move get([[maybe_unused]] std::size_t k) noexcept {
    if constexpr (empty) {
      return {};
    } else if (__builtin_is_constant_evaluated()) {  // Clang 14 gets the std:: one wrong in C++23.
      return Codec::decode(element<code>(Stored.bytes, k * sizeof(code)));
    } else {  // A running program may see the words as the flat array that they are: one load.
      code found;
      std::memcpy(&found, reinterpret_cast<const char*>(&Stored) + k * sizeof found, sizeof found);
      return Codec::decode(found);
    }
  }
};

/// The check by effects does not read the bytes as a user's `[k]` does. So that is compared with
/// the solver: at every move of a short table, and at 64 or more that are an odd distance apart.
template <class Cursor, task Task>
struct lookup_check {
  static constexpr std::size_t stride = Cursor::size() / 128 | 1;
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
  // Under rules the builder takes nothing from the counts, so they can serve as its check.
  constexpr std::uint64_t fewest =
      P.rules.restricts(P.pegs) ? move_count(P) : fewest_moves<P.disks, P.pegs>();
  if constexpr (cursor::size() != fewest ||
                !effect_at<Codec, task_of(P), whole<Stored>>.solves(P)) {
    return false;
  } else if constexpr (std::same_as<Codec, plain_codec>) {
    return true;  // These become an array, which the compiler indexes itself.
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

/// Whether a puzzle's solution has at most `most` moves.
constexpr bool has_at_most(std::uint64_t most, const puzzle& problem) {
  const bounded<std::uint64_t> count = count_moves<std::uint64_t>(problem);
  return count.fits && count.value <= most;
}

/// On a small chip, the address space ends before the library's own limits.
template <codec Codec, puzzle P>
constexpr puzzle assert_addressable() {
  constexpr bool fits = has_at_most(largest_object / sizeof(typename Codec::code), P);
  static_assert(fits,
                "cthanoi: a table holds at most PTRDIFF_MAX bytes (32767 with 16-bit addresses); "
                "use solution(), which stores nothing");
  return fits ? P : puzzle{};
}

}  // namespace cthanoi::detail
