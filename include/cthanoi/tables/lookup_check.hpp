// Checking that a packed table's `[k]` finds the right move.
//
// check.hpp shows that the stored bytes are right, but it does not look them up by index. So this
// compares `[k]` with the solver: at every move of a short table, and at a sample of a long one. A
// running program reads the bytes in another way, which only the tests can check.
#pragma once

#include <cstddef>

#include "../paging/test_job.hpp"
#include "../solving/descent.hpp"
#include "../solving/task.hpp"
#include "spread.hpp"

namespace cthanoi::detail {

template <class Cursor, task Task>
struct lookup_test {
  static constexpr spread moves{.length = Cursor::size(), .wanted = 128};

  constexpr bool operator()(std::size_t sample) const {
    const std::size_t k = moves.at(sample);
    return Cursor::at(k) == move_at(Task, k);
  }
};

template <class Cursor, task Task>
constexpr bool lookups_hold() {
  using test = lookup_test<Cursor, Task>;
  constexpr std::size_t page_size = 8;  // On 255 pegs a descent is deep.
  return test_each<test::moves.samples(), test, page_size>();
}

}  // namespace cthanoi::detail
