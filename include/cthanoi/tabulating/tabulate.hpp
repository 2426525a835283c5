// A static array of what a function returns.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "join.hpp"
#include "pages.hpp"

namespace cthanoi {
namespace detail {

template <class Function>
using row_from = std::remove_cvref_t<decltype(std::declval<Function&>()(std::size_t{}))>;

/// Takes the number of a row, and returns a value that can be copied.
template <class T>
concept row_function = std::copy_constructible<row_from<T>>;

/// The job of making rows. `Function` is a reference so that it can be of any type, even one that
/// is no valid template argument.
template <std::size_t Rows, const auto& Function>
struct rows_job {
  using function_type = std::remove_cvref_t<decltype(Function)>;
  using row = row_from<function_type>;

  static constexpr std::size_t items = Rows;
  static constexpr std::size_t page_size = page_size_for(Rows);

  /// The rows of one page, and the function as it is after making them.
  template <std::size_t Count>
  struct state {
    std::array<row, Count> rows;
    function_type function;
  };

  static constexpr state<0> start() { return {{}, Function}; }
  static constexpr bool is_over(const auto& /*state*/) { return false; }

  template <std::size_t Count>
  static constexpr state<Count> work(const auto& before, std::size_t first) {
    return make_rows(before.function, first, std::make_index_sequence<Count>{});
  }

  /// Values in braces are worked out from left to right, so the rows are made in order.
  template <std::size_t... K>
  static constexpr state<sizeof...(K)> make_rows(function_type function, std::size_t first,
                                                 std::index_sequence<K...> /*rows*/) {
    return {{{function(first + K)...}}, function};
  }
};

template <class Job, std::size_t First, std::size_t Size>
struct page_of_rows;

template <class Job, std::size_t First, std::size_t Size, std::size_t... Page>
constexpr auto list_pages(std::index_sequence<Page...> /*all but the last*/) {
  using last = page_of_rows<Job, First + sizeof...(Page) * Size, Size>;
  return page_list<last, page_of_rows<Job, First + Page * Size, Size>...>{};
}

/// The rows of a series of pages, as one array. It calls `join` directly, as g++ would copy the
/// whole table once more for each function in between.
template <class Job, std::size_t First, std::size_t Rows, std::size_t Size>
inline constexpr auto stored_rows = detail::join<typename Job::row, Rows>(
    list_pages<Job, First, Size>(all_but_last_page<Rows, Size>{}));

template <class Job, std::size_t First, std::size_t Size>
struct page_of_rows {
  static constexpr std::size_t count = items_in_page<Job, First, Size>;

  /// If the page had to be cut, its state has only the rows of its last part.
  static constexpr const std::array<typename Job::row, count>& rows() {
    if constexpr (state_after<Job, First, Size>.rows.size() == count) {
      return state_after<Job, First, Size>.rows;
    } else {
      return stored_rows<Job, First, count, part_size(Size)>;
    }
  }
};

template <class Row>
inline constexpr std::array<Row, 0> no_rows{};

/// Whether the rows of a table are ones that `join` can cast. It makes the first page at most, so a
/// refusal is quick.
template <class Job>
constexpr bool has_castable_rows() {
  if constexpr (is_stuck<decltype(state_after<Job, 0, Job::page_size>)>) {
    return true;  // That gets an error of its own.
  } else {
    return castable<page_of_rows<Job, 0, Job::page_size>, typename Job::row>;
  }
}

template <class Job>
constexpr bool rows_fit() {
  constexpr std::uint64_t rows = Job::items;
  if constexpr (rows > most_cast_rows || rows > PTRDIFF_MAX / sizeof(typename Job::row)) {
    return false;
  } else if constexpr (rows > most_listed_rows) {
    return has_castable_rows<Job>();
  } else {
    return true;
  }
}

/// Gives one error if a table cannot be made, and returns whether it can.
template <class Job>
constexpr bool assert_can_be_made() {
  constexpr bool fits = rows_fit<Job>();
  static_assert(fits,
                "cthanoi: a table holds at most 1048576 rows, or 65536 of a type that "
                "std::bit_cast refuses, such as one with a pointer, and at most PTRDIFF_MAX bytes");
  if constexpr (fits) {
    return assert_finishes<Job>();
  } else {
    return false;
  }
}

/// In place of a table that is refused, it returns an empty one, so that the refusal is the only
/// error.
template <class Job>
constexpr const auto& table_from() {
  if constexpr (Job::items > 0 && assert_can_be_made<Job>()) {
    return stored_rows<Job, 0, Job::items, Job::page_size>;
  } else {
    return no_rows<typename Job::row>;
  }
}

// Two ways to get the variable that a `rows_job` takes.

template <class T>
inline constexpr T default_value{};

template <auto Value>
inline constexpr auto as_variable = Value;

}  // namespace detail

/// A `const std::array` whose row k is `Function(k)`, for each `std::size_t` k below `Rows`. The
/// compiler works it out, and needs no flag to raise its limits. A function object may change as it
/// goes: each row is made by the object as the row before it left it.
template <std::size_t Rows, detail::row_function auto Function>
inline constexpr const auto& tabulate =
    detail::table_from<detail::rows_job<Rows, detail::as_variable<Function>>>();

}  // namespace cthanoi
