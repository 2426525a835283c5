// Finding which pages of a table are equal, without a step for each move.
//
// The bytes of a page are a template argument. The compiler compares it, word for word, with those
// that it has met, and equal arguments name the same variable. So that variable's address is the
// same for two pages just if their bytes are. No pattern is assumed.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../tabulating/attempt.hpp"
#include "stretch.hpp"

namespace cthanoi::detail {

/// Smaller pages are more often equal, but each has a cost of its own.
inline constexpr std::size_t moves_in_a_page = PAGE;

/// The bytes of a page, as words: a compiler pays for each element, whatever its size.
template <std::size_t Words>
struct page_bytes {
  std::uint64_t words[Words];
};

struct page_name {
  std::uint32_t hash;
  const char* address;

  constexpr bool operator==(const page_name&) const = default;
};

template <auto Bytes>
inline constexpr char page_marker = 0;

template <auto Bytes>
constexpr page_name name_for() {
  std::uint64_t sum = 0;
  for (const std::uint64_t word : Bytes.words) sum = (sum + word) * hash_factor;
  return {hash_from(sum), &page_marker<Bytes>};
}

template <auto Bytes>
inline constexpr page_name name_of_page = name_for<Bytes>();

#pragma pack(push, 1)

template <class Page, std::size_t Pages, std::size_t BytesLeft>
struct pages_and_rest {
  Page pages[Pages];
  unsigned char rest[BytesLeft];
};

template <class Page, std::size_t Pages>
struct pages_and_rest<Page, Pages, 0> {
  Page pages[Pages];
};

#pragma pack(pop)

template <class Table>
struct paging_of {};

template <class Move, std::size_t Size>
struct paging_of<Move[Size]> {
  using page = page_bytes<moves_in_a_page * sizeof(Move) / 8>;
  using type = pages_and_rest<page, Size / moves_in_a_page, Size % moves_in_a_page * sizeof(Move)>;
};

template <class Move, std::size_t Size>
struct paging_of<std::array<Move, Size>> : paging_of<Move[Size]> {};

template <const auto& Table>
struct cast_to_pages {
  static constexpr auto run() {
    return __builtin_bit_cast(typename paging_of<std::remove_cvref_t<decltype(Table)>>::type,
                              Table);
  }
};

template <const auto& Table>
inline constexpr auto pages_of =
    __builtin_bit_cast(typename paging_of<std::remove_cvref_t<decltype(Table)>>::type, Table);

template <const auto& Table, std::size_t... K>
constexpr std::array<page_name, sizeof...(K)> name_pages(std::index_sequence<K...>) {
  return {name_of_page<pages_of<Table>.pages[K]>...};
}

template <const auto& Table>
inline constexpr auto page_names =
    name_pages<Table>(std::make_index_sequence<std::size(Table) / moves_in_a_page>{});

}  // namespace cthanoi::detail
