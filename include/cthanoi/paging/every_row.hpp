// A user's test of every number below a limit, or of every row of a static table, however long.
//
// `for_all` is `every_row` with no table. So `Table...` is a pack: it holds one table, or none.
#pragma once

#include <array>  // The quickest header to compile that declares std::size.
#include <cstddef>
#include <type_traits>
#include <utility>

#include "answers.hpp"
#include "immediate.hpp"
#include "test_job.hpp"

namespace cthanoi {
namespace detail {

/// Takes the number of a row and the row, and says whether that is right.
template <class T, class Table>
concept row_test = requires(std::remove_cvref_t<T> test, Table& table, const std::size_t k) {
  std::size(table);
  static_cast<bool>(test(k, table[k]));
};

/// Takes a number, and says whether what it tests is right for that.
template <class T>
concept number_test =
    requires(std::remove_cvref_t<T> test, const std::size_t k) { static_cast<bool>(test(k)); };

/// Braces refuse to narrow a number, so this finds a test whose parameter is an `int`. To give that
/// a `std::size_t` could draw a warning, and a puzzle's number of disks is an `int`.
template <class T>
concept takes_an_int = requires(std::remove_cvref_t<T> test, int k) { test({k}); } &&
                       !requires(std::remove_cvref_t<T> test, std::size_t k) { test({k}); };

/// Puts the question for one row to a user's test.
template <auto Test, const auto&... Table>
struct asker {
  static constexpr bool gives_an_int = sizeof...(Table) == 0 && takes_an_int<decltype(Test)>;

  using number = std::conditional_t<gives_an_int, int, std::size_t>;
  using held = decltype(held_form<Test>());
  using answer = std::remove_cvref_t<decltype(std::declval<held&>()(std::declval<const number&>(),
                                                                    Table[std::size_t{}]...))>;

  /// Any other answer is only a yes or a no.
  using kept = std::conditional_t<says_why<answer> || zero_is_no_error<answer>, answer, bool>;

  held test = held_form<Test>();

  CTHANOI_DETAIL_IMMEDIATE kept operator()(std::size_t row) {
    const auto k = static_cast<number>(row);
    if constexpr (std::is_pointer_v<decltype(Test)>) {
      return static_cast<kept>(Test(k, Table[k]...));
    } else {
      return static_cast<kept>(test(k, Table[k]...));  // Before clang 17, write constexpr.
    }
  }
};

/// An `asker` that keeps its last answer. A job ends at the first that fails.
template <class Asker>
struct keeper {
  Asker ask;
  typename Asker::answer last{};

  CTHANOI_DETAIL_IMMEDIATE bool operator()(std::size_t k) {
    last = ask(k);
    return static_cast<bool>(last);
  }
};

/// A `row_verdict`, with what the test said of the row that fails.
template <class Answer>
struct explained_row : row_verdict {
  outcome<Answer> cause;
};

template <std::size_t Rows, class Asker>
constexpr auto test_rows() {
  using answer = typename Asker::answer;
  constexpr bool is_clear = !std::is_enum_v<answer> || zero_is_no_error<answer>;
  static_assert(
      is_clear,
      "cthanoi: a test returns a bool, a verdict or a fault, and no other enumeration: compare its "
      "result with the value that means a pass");
  constexpr std::size_t rows = is_clear ? Rows : 0;  // So there is no second error.
  if constexpr (says_why<answer>) {
    constexpr const auto& end = state_after_testing<rows, keeper<Asker>>();
    return explained_row<answer>{end.so_far, end.test.last};
  } else {
    return test_each<rows, Asker>();
  }
}

/// A result is named by its value, so two that differ cannot be mixed up as owner.hpp describes.
template <auto Found>
inline constexpr auto stored_verdict = Found;

}  // namespace detail

/// Whether `Test(k, Table[k])` is true, or `fault::none`, for each row of a static table. The
/// result converts to `bool`, and its member `row` is the first row that fails. `holds` makes an
/// error of that. If the test returns a `verdict`, the error has its move and its fault too.
template <const auto& Table, auto Test>
  requires detail::row_test<decltype(Test), decltype(Table)>
inline constexpr const auto& every_row =
    detail::stored_verdict<detail::test_rows<std::size(Table), detail::asker<Test, Table>>()>;

/// The same for `Test(k)`, and each `k` below `Count`.
template <std::size_t Count, detail::number_test auto Test>
inline constexpr const auto& for_all =
    detail::stored_verdict<detail::test_rows<Count, detail::asker<Test>>()>;

}  // namespace cthanoi
