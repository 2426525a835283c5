// A test of every row of a static table, however long.
#pragma once

#include <array>  // The quickest header to compile that declares std::size.
#include <cstddef>
#include <type_traits>
#include <utility>

#include "immediate.hpp"
#include "no_error.hpp"
#include "pages.hpp"

namespace cthanoi {
namespace detail {

/// What `every_row` finds. It is true if no row fails.
struct row_verdict {
  bool passed;
  std::size_t row;  // The first that fails, or else the number of rows.

  constexpr operator bool() const noexcept { return passed; }
};

/// The job of calling `test(k)` for each k in turn, until it returns false.
template <std::size_t Rows, class Test, std::size_t PageSize>
struct test_job {
  static constexpr std::size_t items = Rows;
  static constexpr std::size_t page_size = PageSize;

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
    while (k < end && test(k)) ++k;
    return {test, {.passed = k == end, .row = k}};
  }
};

/// Whether a function object of the type `Test` returns true for every k below `Rows`.
template <std::size_t Rows, class Test, std::size_t PageSize = page_size_for(Rows)>
constexpr row_verdict test_each() {
  using job = test_job<Rows, Test, PageSize>;
  if constexpr (assert_finishes<job>()) return final_state<job>.so_far;
  return {.passed = true, .row = Rows};  // An assertion has failed. This causes no second error.
}

/// Takes the number of a row and the row, and says whether that is right.
template <class T, class Table>
concept row_test = requires(std::remove_cvref_t<T> test, Table& table, const std::size_t k) {
  std::size(table);
  static_cast<bool>(test(k, table[k]));
};

template <class T, class Table>
using answer_of = std::remove_cvref_t<decltype(std::declval<std::remove_cvref_t<T>&>()(
    std::declval<const std::size_t&>(), std::declval<Table&>()[std::size_t{}]))>;

template <const auto& Table, auto Test>
struct test_of_row {
  using answer = answer_of<decltype(Test), decltype(Table)>;

  /// What the answer for a right row gives, when it is cast to `bool`.
  static constexpr bool pass = !zero_is_no_error<answer>;

  decltype(held_form<Test>()) test = held_form<Test>();

  CTHANOI_DETAIL_IMMEDIATE bool operator()(const std::size_t k) {
    if constexpr (std::is_pointer_v<decltype(Test)>) {
      return static_cast<bool>(Test(k, Table[k])) == pass;
    } else {
      return static_cast<bool>(test(k, Table[k])) == pass;  // Before clang 17, write constexpr.
    }
  }
};

template <const auto& Table, auto Test>
constexpr row_verdict test_rows() {
  using test = test_of_row<Table, Test>;
  using answer = typename test::answer;
  constexpr bool is_clear = !std::is_enum_v<answer> || zero_is_no_error<answer>;
  static_assert(is_clear,
                "cthanoi: a test returns a bool or a fault, and no other enumeration: compare its "
                "result with the value that means a pass");
  constexpr std::size_t rows = is_clear ? std::size(Table) : 0;  // So there is no second error.
  return test_each<rows, test>();
}

/// A result is named by its value, so two that differ cannot be mixed up as owner.hpp describes.
template <row_verdict Found>
inline constexpr row_verdict stored_verdict = Found;

}  // namespace detail

/// Whether `Test(k, Table[k])` is true, or `fault::none`, for each row of a static table. The
/// result converts to `bool`, and its member `row` is the first row that fails. `holds` makes an
/// error of that.
template <const auto& Table, auto Test>
  requires detail::row_test<decltype(Test), decltype(Table)>
inline constexpr const detail::row_verdict& every_row =
    detail::stored_verdict<detail::test_rows<Table, Test>()>;

}  // namespace cthanoi
