// Finding which pages of a table are equal, without a step for each move.
//
// The bytes of a page are a template argument. The compiler compares it, word for word, with those
// that it has met, and equal arguments name the same variable. So two pages have the same bytes if
// their variables have the same address. No pattern is assumed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../paging/attempt.hpp"
#include "../paging/join.hpp"
#include "../tables/words.hpp"
#include "stretch.hpp"

namespace cthanoi::detail {

/// Smaller pages are more often equal, but each has a cost of its own.
inline constexpr std::size_t moves_in_a_page = 1024;

/// The name of the stretch that one page is.
struct page_name {
  std::uint32_t hash;
  const void* address;

  constexpr bool operator==(const page_name& other) const noexcept {
    return is_same_address(address, other.address);
  }
};

/// The hash only chooses a shelf, so a sample will do: the last word of each sixteenth.
template <std::size_t Words>
constexpr std::uint32_t hash_of(const std::uint64_t (&all)[Words]) noexcept {
  std::uint64_t sum = 0;
  for (std::size_t k = 1; k <= 16; ++k) sum = (sum + all[k * Words / 16 - 1]) * hash_factor;
  return hash_from(sum);
}

template <auto Page>
inline constexpr page_name name_of_page{hash_of(Page.whole), &name_of_page<Page>};

#pragma pack(push, 1)  // No padding, as in words.hpp.

/// The bytes of an array of moves, cut into pages. An array cannot be empty, so the specialisation
/// leaves one member out.
template <class Page, std::size_t Pages, std::size_t BytesLeft>
struct pages_and_rest {
  Page pages[Pages];
  words<BytesLeft> rest;
};

template <class Page, std::size_t Pages>
struct pages_and_rest<Page, Pages, 0> {
  Page pages[Pages];
};

#pragma pack(pop)

template <class Move, std::size_t Size>
struct facts_of_moves {
  using one_move = std::array<Move, 1>;  // A cast can make this even if the move is an array.

  static constexpr std::size_t pages = Size / moves_in_a_page;
  using cut = pages_and_rest<words<moves_in_a_page * sizeof(Move)>, pages,
                             Size % moves_in_a_page * sizeof(Move)>;
};

/// Only of a built-in array or a `std::array` is it known that its bytes are its moves, in order.
template <class Table>
struct array_facts;

template <class Move, std::size_t Size>
struct array_facts<Move[Size]> : facts_of_moves<Move, Size> {};

template <class Move, std::size_t Size>
struct array_facts<std::array<Move, Size>> : facts_of_moves<Move, Size> {};

template <const auto& Table>
using facts_of_array = array_facts<std::remove_cvref_t<decltype(Table)>>;

/// The cast, as attempt.hpp takes it.
template <const auto& Table>
struct cast_to_pages {
  static constexpr auto run() {
    return __builtin_bit_cast(typename facts_of_array<Table>::cut, Table);
  }
};

/// It has no padding, and no union, as a compiler will not cast bytes to a type that has one. The
/// cast the other way would show both, but g++ 12 can crash on it.
template <class T>
concept plain_bytes = std::has_unique_object_representations_v<T> && requires {
  typename std::bool_constant<is_constant(__builtin_bit_cast(T, words<sizeof(T)>{}))>;
};

/// An array of several pages, whose bytes the compiler can read.
template <const auto& Table>
concept has_page_names =
    (facts_of_array<Table>::pages >= 2 && facts_of_array<Table>::pages <= longest_pack) &&
    plain_bytes<typename facts_of_array<Table>::one_move> && succeeds<cast_to_pages<Table>>;

template <const auto& Table, std::size_t... K>
constexpr std::array<page_name, sizeof...(K)> name_each_page(std::index_sequence<K...> /*pages*/) {
  return {name_of_page<result_of<cast_to_pages<Table>>.pages[K]>...};
}

/// The names of a table's full pages.
template <const auto& Table>
inline constexpr auto page_names =
    name_each_page<Table>(std::make_index_sequence<facts_of_array<Table>::pages>{});

}  // namespace cthanoi::detail
