// The job of making a table's rows, a page at a time.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "immediate.hpp"
#include "join.hpp"
#include "pace.hpp"

namespace cthanoi::detail {

template <class Function>
using returned_by = decltype(std::declval<Function&>()(std::size_t{}));

template <class Function>
using row_from = std::remove_cvref_t<returned_by<Function>>;

/// Takes the number of a row, and returns a value that can be copied.
template <class T>
concept row_function = std::copy_constructible<row_from<T>>;

/// Whether each call must go through `make_row`. That makes the cheapest rows a fifth slower, so it
/// is done only for one of two reasons:
///
///  - The call returns a reference, perhaps to the function's own state. In a braced list, g++
///    would copy from that only after the later calls had changed it.
///  - The call may be `consteval` where the compiler cannot take that. Each call in the list would
///    then be an error of its own.
template <class Function>
inline constexpr bool needs_make_row =
    std::is_reference_v<returned_by<Function>> || !takes_consteval;

/// The job of making rows. `Function` is a reference so that it can be of any type, even one that
/// is no valid template argument.
template <std::size_t Rows, const auto& Function>
struct rows_job {
  using function_type = std::remove_cvref_t<decltype(Function)>;
  using row = row_from<function_type>;

  static constexpr std::size_t items = Rows;
  static constexpr std::size_t largest_page = plainly_assignable<row> ? Rows : longest_pack;
  static constexpr pace first_pace =
      pace_for(sizeof(function_type), page_size_for(Rows), largest_page);

  /// The rows of one page, and the function as it is after making them.
  template <std::size_t Count>
  struct state {
    std::array<row, Count> rows;
    function_type function;
  };

  static constexpr state<0> start() { return {{}, Function}; }
  static constexpr bool is_over(const auto& /*state*/) { return false; }

  template <std::size_t Count>
  static CTHANOI_DETAIL_IMMEDIATE state<Count> work(const auto& before, std::size_t first) {
    return make_rows(before.function, first, std::make_index_sequence<Count>{});
  }

  /// Pages that grow are filled by a loop, if their rows allow that. A list is quicker to
  /// evaluate, but each new length of list has to be compiled, and no list can be very long.
  template <std::size_t Count>
    requires(first_pace.largest > ample_page && plainly_assignable<row>)
  static CTHANOI_DETAIL_IMMEDIATE state<Count> work(const auto& before, std::size_t first) {
    state<Count> after{{}, before.function};
    function_type& function = after.function;
    row* const rows = after.rows.data();
    for (std::size_t k = 0; k < Count; ++k) {
      rows[k] = function(first + k);  // Before clang 17, write constexpr.
    }
    return after;
  }

  /// Values in braces are worked out from left to right, so the rows are made in order.
  template <std::size_t... K>
  static CTHANOI_DETAIL_IMMEDIATE state<sizeof...(K)> make_rows(
      auto function, std::size_t first, std::index_sequence<K...> /*rows*/) {
    if constexpr (needs_make_row<function_type>) {
      return {{{make_row(function, first + K)...}}, function};
    } else {
      return {{{function(first + K)...}}, function};
    }
  }

  template <auto Plain, std::size_t... K>
  static CTHANOI_DETAIL_IMMEDIATE state<sizeof...(K)> make_rows(
      plain_function<Plain> function, std::size_t first, std::index_sequence<K...> /*rows*/) {
    // If the function is not constexpr, g++ gives one error through a pointer, and two without.
    auto* call = Plain;
    return {{{call(first + K)...}}, function};
  }

  static CTHANOI_DETAIL_IMMEDIATE row make_row(function_type& function, std::size_t k) {
    return function(k);  // Clang before 17 cannot call your consteval function: write constexpr.
  }
};

}  // namespace cthanoi::detail
