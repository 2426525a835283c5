// Checking that a packed table's `[k]` finds the right move.
//
// check.hpp shows that the stored bytes are right, but it does not look them up by index. So this
// compares `[k]` with the solver: at every move of a short table, and at a sample of a long one. A
// running program reads the bytes in another way, which only the tests can check.
#pragma once

#include <cstddef>

#include "../solving/descent.hpp"
#include "../solving/task.hpp"

namespace cthanoi::detail {

/// A job for pages.hpp. It counts back from the last move, so that the bytes left over after the
/// last word are always read.
template <class Cursor, task Task>
struct lookup_check {
  // The stride is rounded up to an odd number, so that it reaches every byte of a word, and disks
  // of many sizes. So at least 64 moves are compared, and all the moves of a table of up to 255.
  static constexpr std::size_t samples = 128;
  static constexpr std::size_t stride = (Cursor::size() / samples) | 1;

  static constexpr std::size_t samples_a_page = 8;  // On 255 pegs a descent is deep.
  static constexpr std::size_t page_size = samples_a_page * stride;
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

}  // namespace cthanoi::detail
