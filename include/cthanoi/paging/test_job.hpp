// The job of testing each of a series of numbers, a page at a time.
#pragma once

#include <cstddef>
#include <type_traits>

#include "answers.hpp"
#include "immediate.hpp"
#include "pace.hpp"
#include "pages.hpp"
#include "stuck.hpp"

namespace cthanoi::detail {

/// What the job finds. It is true if no row fails.
struct row_verdict {
  bool passed;
  std::size_t row;  // The first that fails, or else the number of rows.

  constexpr operator bool() const noexcept { return passed; }
};

/// The job of calling `test(k)` for each k in turn, until it fails.
template <std::size_t Rows, class Test, std::size_t PageSize>
struct test_job {
  static constexpr std::size_t items = Rows;
  static constexpr pace first_pace = pace_for(sizeof(Test), PageSize, Rows);

  /// What the answer for a right row gives, when it is cast to `bool`.
  static constexpr bool pass = !zero_is_no_error<std::invoke_result_t<Test&, std::size_t>>;

  struct state {
    Test test;
    row_verdict so_far;
  };

  static constexpr state start() { return {Test{}, {.passed = true, .row = 0}}; }
  static constexpr bool is_over(const state& now) { return !now.so_far.passed; }

  template <std::size_t Count>
  static CTHANOI_DETAIL_IMMEDIATE state work(const state& before, std::size_t first) {
    Test test = before.test;
    const std::size_t end = first + Count;
    std::size_t k = first;
    while (k < end && static_cast<bool>(test(k)) == pass) ++k;
    return {test, {.passed = k == end, .row = k}};
  }
};

/// The state in which that job ends, for a function object of the type `Test`.
template <std::size_t Rows, class Test, std::size_t PageSize = page_size_for(Rows)>
constexpr const auto& state_after_testing() {
  using job = test_job<Rows, Test, PageSize>;
  if constexpr (assert_finishes<job>()) {
    return final_state<job>;
  } else {
    return state_after<job,
                       0>;  // An assertion has failed. This passes, and causes no second error.
  }
}

/// Whether it passes for every k below `Rows`.
template <std::size_t Rows, class Test, std::size_t PageSize = page_size_for(Rows)>
constexpr row_verdict test_each() {
  return state_after_testing<Rows, Test, PageSize>().so_far;
}

}  // namespace cthanoi::detail
