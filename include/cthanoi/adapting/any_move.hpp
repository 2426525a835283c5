// Anyone's kind of move, and the one form that the library turns it into.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/stated_move.hpp"

namespace cthanoi {
namespace detail {

/// An empty type that stands for its `value`, such as that of `peg_c` or `move_c`.
template <class T>
concept constant = requires { T::value; } && std::is_empty_v<T>;

template <class T>
struct value_in : std::type_identity<T> {};

template <constant T>
struct value_in<T> : std::remove_cvref<decltype(T::value)> {};

template <class T>
using value_type_of = typename value_in<T>::type;

template <class T>
constexpr value_type_of<T> value_of(const T& given) {
  if constexpr (constant<T>) {
    return T::value;
  } else {
    return given;
  }
}

}  // namespace detail

/// A `peg`, a letter, or an integer or enumerator that counts from 0.
template <class T>
concept peg_like =
    integer_like<detail::value_type_of<T>> || std::same_as<detail::value_type_of<T>, char> ||
    std::is_enum_v<detail::value_type_of<T>>;

namespace detail {

/// A value as a number from 0 to 255, or else `otherwise`.
template <class T>
constexpr int as_byte(const T& given, int otherwise) {
  if constexpr (std::is_enum_v<T>) {
    return detail::as_byte(+static_cast<std::underlying_type_t<T>>(given), otherwise);
  } else if constexpr (std::same_as<T, char>) {
    return detail::as_byte(+given, otherwise);
  } else {
    return is_between(given, 0, 255) ? static_cast<int>(given) : otherwise;
  }
}

template <peg_like T>
constexpr peg stated_peg(const T& given) {
  if constexpr (std::same_as<value_type_of<T>, char>) {
    const char letter = upper_case(detail::value_of(given));
    return letter >= 'A' && letter <= 'Z' ? static_cast<peg>(letter - 'A') : no_peg;
  } else {
    return static_cast<peg>(detail::as_byte(detail::value_of(given), max_pegs));
  }
}

/// A move from its values. Any others make no move, and the result is void.
constexpr void state(const auto&... /*values*/) {}

template <peg_like From, peg_like To>
constexpr stated_move state(const From& from, const To& to) {
  return {{detail::stated_peg(from), detail::stated_peg(to)}};
}

template <peg_like Disk, peg_like From, peg_like To>
  requires(!std::same_as<value_type_of<Disk>, peg>)
constexpr stated_move state(const Disk& disk, const From& from, const To& to) {
  return {{detail::stated_peg(from), detail::stated_peg(to)},
          true,
          static_cast<std::uint16_t>(detail::as_byte(detail::value_of(disk), no_disk))};
}

/// A type such as `step<1, 'A', 'C'>` is the move of its template arguments.
template <template <auto...> class Step, auto... Value>
constexpr auto state_arguments(const Step<Value...>& /*step*/) {
  return detail::state(Value...);
}

template <template <class...> class Step, constant... Value>
constexpr auto state_arguments(const Step<Value...>& /*step*/) {
  return detail::state(Value::value...);
}

/// Whether a structured binding of `Size` names takes a `T` apart. "AC" is no triple.
template <class T, std::size_t Size>
concept tuple_of =
    (std::extent_v<T> == Size && !std::same_as<T, char[3]>) || std::tuple_size<T>::value == Size;

constexpr stated_move as_stated(const stated_move& move) { return move; }
constexpr stated_move as_stated(const peg_move& move) { return {move}; }
constexpr stated_move as_stated(const disk_move& move) {
  return {{move.from, move.to}, true, move.disk};
}

template <class T>
CTHANOI_MAY_REFUSE constexpr auto as_stated(const T& move) {
  constexpr bool has_pegs = requires {
    move.from;
    move.to;
  };
  if constexpr (std::convertible_to<const T&, disk_move>) {
    return detail::as_stated(static_cast<disk_move>(move));
  } else if constexpr (std::convertible_to<const T&, peg_move>) {
    return detail::as_stated(static_cast<peg_move>(move));
  } else if constexpr (requires { move.disk(); }) {
    return;  // No move, rather than one whose disk goes unchecked.
  } else if constexpr (has_pegs && requires { move.disk; }) {
    return detail::state(move.disk, move.from, move.to);
  } else if constexpr (has_pegs) {
    return detail::state(move.from, move.to);
  } else if constexpr (tuple_of<T, 3>) {
    const auto& [disk, from, to] = move;
    return detail::state(disk, from, to);
  } else if constexpr (tuple_of<T, 2>) {
    const auto& [from, to] = move;
    return detail::state(from, to);
  } else if constexpr (std::is_empty_v<T> && requires { detail::state_arguments(move); }) {
    return detail::state_arguments(move);
  }
}

}  // namespace detail

/// Has the members `from` and `to`, and perhaps `disk`; or is tuple-like, as (from, to) or (disk,
/// from, to); or is an empty type with those as its template arguments; or converts to a move.
template <class T>
concept move_like = requires(const T& move) {
  { detail::as_stated(move) } -> std::same_as<detail::stated_move>;
};

namespace detail {

template <class T>
constexpr bool assert_move() {
  static_assert(move_like<T>,
                "cthanoi: a move has the members from and to (and disk), or is a pair or tuple of "
                "(from, to) or (disk, from, to); a peg is a peg, a letter or an integer from 0; "
                "for any other type, give verify a projection");
  return move_like<T>;
}

/// For writing, where there is no verdict to blame a move that is out of range.
CTHANOI_MAY_REFUSE constexpr void require_in_range(const stated_move& move) {
  if (move.from == no_peg || move.to == no_peg) error::no_such_peg();
  if (move.disk == no_disk) error::no_such_disk();
}

}  // namespace detail
}  // namespace cthanoi
