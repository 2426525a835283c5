// From a `rows_job` to its rows as one static array, or to one error that says why there is none.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#include "attempt.hpp"
#include "immediate.hpp"
#include "join.hpp"
#include "pages.hpp"
#include "stuck.hpp"

namespace cthanoi::detail {

template <class Job, std::size_t Number>
struct page_of_rows {
  static constexpr const auto& rows() { return state_after<Job, Number>.rows; }
};

/// Page 0 has no rows.
template <class Job, std::size_t... K>
constexpr page_list<page_of_rows<Job, K + 1>...> list_pages(std::index_sequence<K...> /*pages*/) {
  return {};
}

/// The rows of all the pages, as one array. It calls `join` directly, as g++ would copy the whole
/// table once more for each function in between.
template <class Job>
inline constexpr auto stored_rows = detail::join<typename Job::row, Job::items>(
    list_pages<Job>(std::make_index_sequence<last_page<Job>>{}));

template <class Row>
inline constexpr std::array<Row, 0> no_rows{};

/// Whether the rows of a table are ones that `join` can cast. It makes the first page at most, so a
/// refusal is quick.
template <class Job>
constexpr bool has_castable_rows() {
  if constexpr (page<Job, 1>.is_stuck()) {
    return true;  // That gets an error of its own.
  } else {
    return castable<page_of_rows<Job, 1>, typename Job::row>;
  }
}

template <class Job>
constexpr bool rows_fit() {
  constexpr std::uint64_t rows = Job::items;
  constexpr std::uint64_t most_bytes = (std::numeric_limits<std::ptrdiff_t>::max)();
  if constexpr (rows > most_cast_rows || rows > most_bytes / sizeof(typename Job::row)) {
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

/// Whether a row can be copied out of a finished page. On clang it cannot if it has a `mutable`
/// member, since only the evaluation that made such a member may read it.
template <class Job>
concept has_joinable_pages = requires {
  typename std::bool_constant<is_constant(typename Job::row(final_state<Job>.rows[0]))>;
};

/// All the rows in one evaluation, as attempt.hpp takes it.
template <class Job>
struct all_at_once {
  static CTHANOI_DETAIL_IMMEDIATE auto run() {
    return Job::template work<Job::items>(state_after<Job, 0>, 0).rows;
  }
};

/// It is not `result_of`, which on clang is not meant to reach the program.
template <class Job>
inline constexpr auto unpaged_rows = all_at_once<Job>::run();

/// The table for rows that cannot be joined.
template <class Job>
constexpr const auto& table_without_pages() {
  constexpr bool fits =
      requires { requires(Job::items <= longest_pack) && succeeds<all_at_once<Job>>; };
  static_assert(fits,
                "cthanoi: this compiler cannot copy a row with a mutable member, so the table must "
                "fit one constant evaluation, and have at most 32767 rows");
  if constexpr (fits) {
    return unpaged_rows<Job>;
  } else {
    return no_rows<typename Job::row>;
  }
}

/// In place of a table that is refused, it returns an empty one, so that the refusal is the only
/// error.
template <class Job>
constexpr const auto& table_from() {
  if constexpr (Job::items == 0 || !assert_can_be_made<Job>()) {
    return no_rows<typename Job::row>;
  } else if constexpr (has_joinable_pages<Job>) {
    return stored_rows<Job>;
  } else {
    return table_without_pages<Job>();
  }
}

}  // namespace cthanoi::detail
