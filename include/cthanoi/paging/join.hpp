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

template <class Page, std::size_t FullPages, class LastPage>
struct end_to_end {
  Page full[FullPages];
  LastPage last;
};

/// The most rows that `join_by_cast` takes. With that many, g++ needs most of a gigabyte.
inline constexpr std::uint32_t most_cast_rows = 1'048'576;

/// The quick way: lay the pages end to end, and cast those bytes to one array.
template <class Table, class Last, class Full, class... More>
constexpr Table join_by_cast(const Last& last, const Full& first, const More&... more) {
  using pages = end_to_end<Full, 1 + sizeof...(More), Last>;
  return __builtin_bit_cast(Table, pages{{first, more...}, last});
}

template <class Row>
concept plainly_assignable =
    std::is_trivially_default_constructible_v<Row> && std::is_trivially_copy_assignable_v<Row>;

/// The way for plain rows that cannot be cast. `join_by_list` would do for them too, but it takes
/// g++ twice the time and memory.
template <class Row, std::size_t Rows, std::size_t PageSize>
constexpr std::array<Row, Rows> join_by_loop(const Row* const* pages) {
  std::array<Row, Rows> table{};
  Row* const rows = table.data();  // A pointer costs the compiler less than `table[k]`.
  for (std::size_t k = 0; k < Rows; ++k) rows[k] = pages[k / PageSize][k % PageSize];
  return table;
}

/// The longest pack that every compiler takes. With one more element, clang 23 silently gets
/// `sizeof...` wrong.
inline constexpr std::uint32_t longest_pack = 32'767;

/// The most rows that `join_by_list` takes.
inline constexpr std::uint32_t most_listed_rows = 2 * longest_pack + 2;

/// The way for any type: list every row in one pair of braces. That initialises the rows, so they
/// need no default constructor and no assignment. To keep its packs short, the list is two halves
/// and then the last one or two rows.
template <class Table, std::size_t PageSize, std::size_t... K, std::size_t... Last>
constexpr Table join_by_list(const typename Table::value_type* const* pages,
                             std::index_sequence<K...> /*half*/,
                             std::index_sequence<Last...> /*one or two*/) {
  constexpr std::size_t half = sizeof...(K);
  return {{pages[K / PageSize][K % PageSize]...,
           pages[(half + K) / PageSize][(half + K) % PageSize]...,
           pages[(2 * half + Last) / PageSize][(2 * half + Last) % PageSize]...}};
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

template <class Last, class... Full>
struct page_list {};

/// The rows of some full pages, and then those of the last one.
///
/// `requires { requires A && B; }` is an `&&` that does not even instantiate B if A is false.
template <class Row, std::size_t Rows, class Last, class... Full>
constexpr std::array<Row, Rows> join(page_list<Last, Full...> /*pages*/) {
  using table = std::array<Row, Rows>;
  if constexpr (sizeof...(Full) == 0) {
    return Last::rows();
  } else if constexpr (requires {
                         requires cast_is_worth_trying<Row, Rows> && castable<Last, Row>;
                       }) {
    return detail::join_by_cast<table>(Last::rows(), Full::rows()...);
  } else {
    constexpr std::size_t page_size = (Rows - Last::rows().size()) / sizeof...(Full);
    const Row* const pages[] = {Full::rows().data()..., Last::rows().data()};
    if constexpr (plainly_assignable<Row>) {
      return detail::join_by_loop<Row, Rows, page_size>(pages);
    } else {
      constexpr std::size_t half = (Rows - 1) / 2;
      return detail::join_by_list<table, page_size>(pages, std::make_index_sequence<half>{},
                                                    std::make_index_sequence<Rows - 2 * half>{});
    }
  }
}

}  // namespace cthanoi::detail
