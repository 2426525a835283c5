// Pegs and moves as types, and the way from a Hana sequence of them back to values.
#pragma once

#include <array>
#include <boost/hana/bool.hpp>
#include <boost/hana/concept/foldable.hpp>
#include <boost/hana/hash.hpp>
#include <boost/hana/integral_constant.hpp>
#include <boost/hana/unpack.hpp>
#include <concepts>
#include <type_traits>
#include <utility>

#include "../cthanoi.hpp"

namespace cthanoi {
namespace type_level {

/// A peg as a Hana constant.
template <peg Which>
inline constexpr boost::hana::integral_constant<peg, Which> peg_c{};

/// A move that is all in its type. Its members are Hana constants, and comparing them gives one, so
/// `hana::filter` can decide by them.
template <int Disk, peg From, peg To>
struct move_t {
  static constexpr disk_move value{Disk, From, To};
  static constexpr auto disk = boost::hana::int_c<Disk>;
  static constexpr auto from = peg_c<From>;
  static constexpr auto to = peg_c<To>;

  constexpr operator disk_move() const noexcept { return value; }

  template <int D, peg F, peg T>
  constexpr auto operator==(move_t<D, F, T> /*other*/) const noexcept {
    constexpr bool is_same = Disk == D && From == F && To == T;
    return boost::hana::bool_c<is_same>;
  }
  template <int D, peg F, peg T>
  constexpr auto operator!=(move_t<D, F, T> other) const noexcept {
    return !(*this == other);
  }
};

template <int Disk, peg From, peg To>
inline constexpr move_t<Disk, From, To> move_c{};

}  // namespace type_level

namespace detail {

template <class... Moves>
struct move_types {
  static constexpr std::array<disk_move, sizeof...(Moves)> array{Moves::value...};
};

/// `hana::unpack` calls this with the elements of a sequence. The type that it returns has them
/// all.
struct collect_move_types {
  template <int... Disk, peg... From, peg... To>
  constexpr move_types<type_level::move_t<Disk, From, To>...> operator()(
      type_level::move_t<Disk, From, To>... /*moves*/) const {
    return {};
  }
};

}  // namespace detail

namespace type_level {

/// A Hana `Foldable` that is no range.
template <class T>
concept sequence = boost::hana::Foldable<T>::value && !std::is_array_v<T> && !detail::any_range<T>;

/// A sequence of `move_c` as a static `const std::array` of `disk_move`.
template <sequence Moves>
[[nodiscard]] constexpr const auto& to_array(const Moves& list) {
  using all_moves = decltype(boost::hana::unpack(list, detail::collect_move_types{}));
  return all_moves::array;
}

}  // namespace type_level

namespace detail {

/// Lets `verify` take a Hana sequence that is no `type_list`, such as a user's own `Foldable`.
template <type_level::sequence Moves>
  requires(!range_of_moves<Moves>)
struct list_kind<Moves> {
  static constexpr verdict judge(replay& so_far, const Moves& list) {
    const auto& array = type_level::to_array(list);
    so_far.play(array.begin(), array.end());
    return so_far.result();
  }
};

}  // namespace detail
}  // namespace cthanoi

/// Lets Hana's `equal`, `contains` and `count` tell moves apart at compile time.
template <int D1, cthanoi::peg F1, cthanoi::peg T1, int D2, cthanoi::peg F2, cthanoi::peg T2>
struct boost::hana::equal_impl<cthanoi::type_level::move_t<D1, F1, T1>,
                               cthanoi::type_level::move_t<D2, F2, T2>> {
  static constexpr auto apply(auto a, auto b) noexcept { return a == b; }
};

/// Lets moves and pegs be the keys of a `hana::map` or `hana::set`.
template <int Disk, cthanoi::peg From, cthanoi::peg To>
struct boost::hana::hash_impl<cthanoi::type_level::move_t<Disk, From, To>> {
  static constexpr auto apply(auto move) noexcept { return type_c<decltype(move)>; }
};

/// This is a partial specialisation that only `peg` matches, so that a user's own takes precedence.
template <std::same_as<cthanoi::peg> Peg>
struct boost::hana::hash_impl<boost::hana::integral_constant_tag<Peg>> {
  static constexpr auto apply(auto which) noexcept { return type_c<decltype(which)>; }
};
