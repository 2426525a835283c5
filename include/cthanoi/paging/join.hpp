// Joining the pages of a table into one array. That has to be a single constant evaluation, so it
// must take few steps however many rows there are.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "attempt.hpp"

namespace cthanoi::detail {

/// Whether the compiler can bit-cast the rows of a page: a pointer or a union prevents it. `Page`
/// has a static function `rows()`. Only one row is tried, as g++ 12 does not look inside an array.
template <class Page, class Row>
concept castable = std::is_trivially_copyable_v<Row> && requires {
  typename std::bool_constant<is_constant(__builtin_bit_cast(Row, Page::rows()[0]))>;
};

/// `Page` only makes each base a different type.
template <class Page, class Rows>
struct slot {
  Rows rows;
};

/// Pages may differ in size, so they cannot be an array. But bases lie in order too.
template <class... Slot>
struct end_to_end : Slot... {};

/// The most rows that `join_by_cast` takes. With that many, g++ needs most of a gigabyte.
inline constexpr std::uint32_t most_cast_rows = 1'048'576;

/// The quick way: lay the pages end to end, and cast those bytes to one array.
/// They are parameters, as g++ 12 would work out a body of constants a second time.
template <class Table, class... Page, class... Rows>
constexpr Table join_by_cast(const Rows&... rows) {
  using pages = end_to_end<slot<Page, Rows>...>;
  return __builtin_bit_cast(Table, pages{{rows}...});
}

/// The rows of one page.
template <class Row>
struct row_span {
  const Row* begin;
  const Row* end;

  template <std::size_t Count>
  constexpr row_span(const std::array<Row, Count>& rows) : begin(rows.data()), end(begin + Count) {}
};

/// Whether an array of rows can start blank, and then be filled by a loop. The braces refuse a
/// default constructor that is `explicit`.
template <class Row>
concept plainly_assignable =
    std::is_trivially_default_constructible_v<Row> && std::is_trivially_copy_assignable_v<Row> &&
    std::is_trivially_move_assignable_v<Row> && requires(void (*take)(Row)) { take({}); };

/// The way for plain rows that cannot be cast. `join_by_list` would do for them too, but it takes
/// g++ twice the time and memory.
template <class Row, std::size_t Rows, std::size_t Pages>
constexpr std::array<Row, Rows> join_by_loop(const row_span<Row> (&pages)[Pages]) {
  std::array<Row, Rows> table{};
  Row* next = table.data();  // A pointer costs the compiler less than `table[k]`.
  for (const auto [begin, end] : pages) {
    for (const Row* row = begin; row != end;) *next++ = *row++;
  }
  return table;
}

/// The longest pack that every compiler takes. With one more element, clang 23 silently gets
/// `sizeof...` wrong.
inline constexpr std::uint32_t longest_pack = 32'767;

/// The most rows that `join_by_list` takes.
inline constexpr std::uint32_t most_listed_rows = 2 * longest_pack + 2;

/// Gives the rows of some pages, one after another.
template <class Row>
struct row_reader {
  const row_span<Row>* page;
  const Row* row = page->begin;

  constexpr const Row& next(std::size_t /*only for a pack to expand*/) {
    if (row == page->end) row = (++page)->begin;
    return *row++;
  }
};

/// The way for any type: list every row in one pair of braces. That initialises the rows, so they
/// need no default constructor and no assignment. To keep its packs short, the list is two halves
/// and then the last one or two rows.
template <class Table, class Row, std::size_t... K, std::size_t... Last>
constexpr Table join_by_list(row_reader<Row> rows, std::index_sequence<K...> /*half*/,
                             std::index_sequence<Last...> /*one or two*/) {
  return {{rows.next(K)..., rows.next(K)..., rows.next(Last)...}};
}

/// g++ 12 can crash on the cast, if a row has an array of pointers or of unions. So before g++ 16,
/// rows of a class type are cast only if there are too many to list.
template <class Row, std::size_t Rows>
inline constexpr bool cast_is_worth_trying =
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 16
    !std::is_class_v<Row> || Rows > most_listed_rows;
#else
    true;
#endif

template <class... Page>
struct page_list {};

/// The rows of all the pages, in order.
///
/// `requires { requires A && B; }` is an `&&` that does not even instantiate B if A is false.
template <class Row, std::size_t Rows, class First, class... More>
constexpr std::array<Row, Rows> join(page_list<First, More...> /*pages*/) {
  using table = std::array<Row, Rows>;
  if constexpr (sizeof...(More) == 0) {
    return First::rows();
  } else if constexpr (requires {
                         requires cast_is_worth_trying<Row, Rows> && castable<First, Row>;
                       }) {
    return detail::join_by_cast<table, First, More...>(First::rows(), More::rows()...);
  } else {
    const row_span<Row> pages[] = {First::rows(), More::rows()...};
    if constexpr (plainly_assignable<Row>) {
      return detail::join_by_loop<Row, Rows>(pages);
    } else {
      constexpr std::size_t half = (Rows - 1) / 2;
      return detail::join_by_list<table>(row_reader<Row>{pages}, std::make_index_sequence<half>{},
                                         std::make_index_sequence<Rows - 2 * half>{});
    }
  }
}

}  // namespace cthanoi::detail
