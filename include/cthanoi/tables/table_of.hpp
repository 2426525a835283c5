// A static array of the user's own type, with a row for each move.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "moves.hpp"
#include "sizes.hpp"

namespace cthanoi {

/// A move in its place in a solution.
struct placed_move {
  std::uint16_t disk;
  peg from;
  peg to;
  std::size_t index;  ///< From 0.
  int from_height;    ///< How many disks lie under the moving one where it is picked up,
  int to_height;      ///< and where it is put down.

  CTHANOI_MAY_REFUSE constexpr operator disk_move() const { return {disk, from, to}; }
  constexpr bool operator==(const placed_move&) const = default;
};

namespace detail {

template <class Function>
using row_of = std::remove_cvref_t<decltype(std::declval<const Function&>()(placed_move{}))>;

/// The function runs in pages, each a constant evaluation with a step limit of its own. Their rows
/// are initialised, never assigned, so a row's type needs no default constructor.
inline constexpr std::size_t page_rows = 512;

template <int Pegs>
using peg_heights = std::array<int, static_cast<std::size_t>(Pegs)>;

template <class Row, std::size_t Size, int Pegs>
struct page_of_rows {
  std::array<Row, Size> rows;
  peg_heights<Pegs> after;
};

template <puzzle P, auto Function, std::size_t... Row>
constexpr auto fill_page(std::size_t k, peg_heights<P.pegs> heights,
                         std::index_sequence<Row...> /*rows*/) {
  using row = row_of<decltype(Function)>;
  int* const height = heights.data();
  if (k == 0) height[index_of(P.from)] = P.disks;
  [[maybe_unused]] const disk_move* const list = moves_of<P>.data() + k;
  // The disk leaves its source, so that height falls first. It then lies on its target, whose
  // height rises afterwards. Values in braces are worked out from left to right.
  [[maybe_unused]] const auto place = [&](const disk_move move) -> row {
    return Function(placed_move{move.disk, move.from, move.to, k++,
                                --height[static_cast<int>(move.from)],
                                height[static_cast<int>(move.to)]++});
  };
  return page_of_rows<row, sizeof...(Row), P.pegs>{{place(list[Row])...}, heights};
}

template <puzzle P, std::size_t Page>
constexpr auto rows_in_page() {
  constexpr std::size_t left = moves_of<P>.size() - Page * page_rows;
  return std::make_index_sequence<(left < page_rows ? left : page_rows)>{};
}

template <puzzle P, auto Function, std::size_t Page>
inline constexpr auto page_at = detail::fill_page<P, Function>(
    Page * page_rows, page_at<P, Function, Page - 1>.after, rows_in_page<P, Page>());

template <puzzle P, auto Function>
inline constexpr auto page_at<P, Function, 0> =
    detail::fill_page<P, Function>(0, {}, rows_in_page<P, 0>());

/// `bool_constant<casts(x)>` is a type only if x is a constant expression. `(x, true)` would do as
/// well, but nvcc 13 loses those brackets.
constexpr bool casts(const auto& /*row*/) { return true; }

/// Whether the compiler can bit-cast a page's rows: a pointer or a union prevents it. It tries one
/// row, as g++ 12 does not look for those inside an array.
template <const auto& Page, class Row = typename decltype(Page.rows)::value_type>
concept castable = std::is_trivially_copyable_v<Row> && requires {
  typename std::bool_constant<casts(__builtin_bit_cast(Row, Page.rows[0]))>;
};

/// Rows that cannot be cast may have to be listed by `list_rows`, which reaches this far.
inline constexpr std::size_t most_copied_rows = 65'535;

/// The cast is the quicker. But g++ 12 can crash on it, if a row has an array of pointers or of
/// unions, so there it is kept for tables that need it.
#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 16
inline constexpr std::size_t cast_above = most_copied_rows;
#else
inline constexpr std::size_t cast_above = 0;
#endif

template <puzzle P, auto Function>
concept joins_by_cast = (moves_of<P>.size() > cast_above) && castable<page_at<P, Function, 0>>;

template <class Row, std::size_t Pages, std::size_t Left>
struct all_pages {
  std::array<Row, page_rows> full[Pages];
  std::array<Row, Left> last;
};

/// For rows that a loop cannot assign. It takes two halves and the odd one out, as clang 23
/// miscounts one pack of 65,535.
template <std::size_t Size, class Row, std::size_t... K, std::size_t... Odd>
constexpr std::array<Row, Size> list_rows(const Row* const* pages,
                                          std::index_sequence<K...> /*half*/,
                                          std::index_sequence<Odd...> /*odd*/) {
  return {{pages[K / page_rows][K % page_rows]...,
           pages[(Size / 2 + K) / page_rows][(Size / 2 + K) % page_rows]...,
           pages[(Size - 1 + Odd) / page_rows][(Size - 1) % page_rows]...}};
}

template <std::size_t Size, class Row>
constexpr std::array<Row, Size> copy_rows(const Row* const* pages) {
  if constexpr (std::is_trivially_default_constructible_v<Row> &&
                std::is_trivially_copy_assignable_v<Row>) {
    std::array<Row, Size> all{};
    Row* const rows = all.data();
    for (std::size_t k = 0; k < Size; ++k) rows[k] = pages[k / page_rows][k % page_rows];
    return all;
  } else {
    return detail::list_rows<Size>(pages, std::make_index_sequence<Size / 2>{},
                                   std::make_index_sequence<Size % 2>{});
  }
}

/// The pages are named in order, so that each finds the one before it done and nothing nests
/// deeply.
template <puzzle P, auto Function, std::size_t... Page>
constexpr auto join_pages(std::index_sequence<Page...> /*all but the last*/) {
  using row = row_of<decltype(Function)>;
  constexpr std::size_t size = moves_of<P>.size(), last = sizeof...(Page);
  if constexpr (last == 0) {
    return page_at<P, Function, 0>.rows;
  } else if constexpr (joins_by_cast<P, Function>) {
    using pages = all_pages<row, last, size - last * page_rows>;
    return __builtin_bit_cast(std::array<row, size>, pages{{page_at<P, Function, Page>.rows...},
                                                           page_at<P, Function, last>.rows});
  } else {
    const row* const pages[] = {page_at<P, Function, Page>.rows.data()...,
                                page_at<P, Function, last>.rows.data()};
    return detail::copy_rows<size>(pages);
  }
}

template <puzzle P, auto Function>
inline constexpr auto stored_rows = detail::join_pages<P, Function>(
    std::make_index_sequence<moves_of<P>.empty() ? 0 : (moves_of<P>.size() - 1) / page_rows>{});

template <puzzle P, auto Function>
constexpr bool rows_fit() {
  if constexpr (has_at_most(most_copied_rows, P)) {
    return true;
  } else if constexpr (has_at_most(max_table_of_moves, P)) {
    return castable<page_at<P, Function, 0>>;
  } else {
    return false;
  }
}

template <puzzle P, auto Function>
constexpr puzzle fit_for_rows_or_empty() {
  constexpr puzzle solvable = solvable_or_empty<P>();
  constexpr bool fits = detail::rows_fit<solvable, Function>();
  static_assert(fits,
                "cthanoi: table_of holds at most 262143 moves (18 disks on three pegs, with no "
                "rules), or 65535 (16 disks) of a type that std::bit_cast refuses, such as one "
                "with a pointer");
  return fits ? solvable : puzzle{};
}

}  // namespace detail

/// Takes a `placed_move`, and returns a value that can be copied.
template <class T>
concept move_function = std::copy_constructible<detail::row_of<T>>;

/// A `const std::array` of what a constexpr function returns for each move of `moves_of<P>`.
template <puzzle P, move_function auto Function>
inline constexpr const auto& table_of =
    detail::stored_rows<detail::fit_for_rows_or_empty<P, Function>(), Function>;

}  // namespace cthanoi
