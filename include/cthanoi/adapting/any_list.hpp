// Anyone's kind of list: a range, or a list of types.
#pragma once

#include <array>
#include <concepts>
#include <string_view>
#include <type_traits>
#include <utility>

#include "any_move.hpp"

namespace cthanoi::detail {

/// They find `begin` and `end` as a range-for does: as members, or else as free functions. Unlike
/// `std::ranges::begin`, they ask no more of an iterator than that loop does.
namespace lookup {

using std::begin, std::end;

template <class T>
concept by_members = requires(T& list) { list.begin(); };

constexpr auto first(by_members auto& list) -> decltype(list.begin()) { return list.begin(); }
constexpr auto last(by_members auto& list) -> decltype(list.end()) { return list.end(); }

template <class T>
  requires(!by_members<T>)
constexpr auto first(T& list) -> decltype(begin(list)) {
  return begin(list);
}

template <class T>
  requires(!by_members<T>)
constexpr auto last(T& list) -> decltype(end(list)) {
  return end(list);
}

}  // namespace lookup

/// A range that is not text.
template <class T>
concept any_range = !std::convertible_to<T, std::string_view> && requires(T& list) {
  *lookup::first(list);
  { lookup::first(list) != lookup::last(list) } -> std::convertible_to<bool>;
};

template <any_range T>
using reference_of = decltype(*lookup::first(std::declval<T&>()));

template <any_range T>
using element_of = std::remove_cvref_t<reference_of<T>>;

template <class T>
concept move_type = std::is_empty_v<T> && std::default_initializable<T> && move_like<T>;

template <move_type... Move>
inline constexpr std::array<stated_move, sizeof...(Move)> stated_types{
    detail::as_stated(Move{})...};

/// The moves of a type such as `list<step<1, 'A', 'B'>, step<2, 'A', 'C'>>`.
template <template <class...> class List, move_type... Move>
constexpr const auto& moves_in_type(const List<Move...>& /*list*/) noexcept {
  return stated_types<Move...>;
}

template <class T>
concept type_list = !any_range<T> && requires(T& list) { detail::moves_in_type(list); };

/// A range as it is, or the moves of a type list.
constexpr auto& as_range(any_range auto& list) noexcept { return list; }
constexpr auto& as_range(const type_list auto& list) noexcept {
  return detail::moves_in_type(list);
}

/// The parameter of a last overload, which says what a move is. It takes a conversion to get there,
/// so a user's own function of the same name is always the better match.
struct no_moves {
  template <class T>
    requires any_range<const T> || std::is_empty_v<T>
  constexpr no_moves(const T& /*list*/) {
    assert_move<T*>();  // A pointer is never one.
  }
};

}  // namespace cthanoi::detail

namespace cthanoi {

/// A range of moves, or a list of their types.
template <class T>
concept range_of_moves = detail::type_list<T> || move_like<detail::element_of<T>>;

}  // namespace cthanoi
