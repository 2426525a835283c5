// The one value that describes a problem.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "limits.hpp"
#include "peg.hpp"
#include "rules.hpp"

namespace cthanoi {
namespace detail {

/// The last peg of a board, which is where a tower goes by default.
constexpr peg last_peg(int pegs) noexcept {
  if (pegs < 1) return peg::a;  // Whatever takes this puzzle will refuse it.
  // `move_count(5, 1000)` is allowed, though no `peg` can name the last of 1000. To count, any
  // target but the source will do, and `no_peg` is never the source.
  return pegs > max_pegs ? no_peg : static_cast<peg>(pegs - 1);
}

}  // namespace detail

/// Carry a tower of `disks` from one peg to another: by default, from the first to the last.
/// It is a valid template argument. Whatever takes a puzzle checks it.
struct puzzle {
  int disks = 0;
  int pegs = 3;
  peg from = peg::a;
  peg to = detail::last_peg(pegs);
  move_rules rules{};

  constexpr bool operator==(const puzzle&) const = default;

  /// Programs for release 1.0, which had no rules, say `auto [disks, pegs, from, to] = problem`. A
  /// structured binding takes four names for five members only from a type that acts as a tuple,
  /// which needs this function and the two specialisations below.
  template <std::size_t Member, class Puzzle>
    requires(Member < 4 && std::is_same_v<puzzle, std::remove_cvref_t<Puzzle>>)
  friend constexpr auto&& get(Puzzle&& problem) noexcept {
    if constexpr (Member == 0) return std::forward<Puzzle>(problem).disks;
    if constexpr (Member == 1) return std::forward<Puzzle>(problem).pegs;
    if constexpr (Member == 2) return std::forward<Puzzle>(problem).from;
    if constexpr (Member == 3) return std::forward<Puzzle>(problem).to;
  }
};

}  // namespace cthanoi

template <>
struct std::tuple_size<cthanoi::puzzle> : std::integral_constant<std::size_t, 4> {};

template <std::size_t Member>
struct std::tuple_element<Member, cthanoi::puzzle> {
  using type = std::conditional_t<(Member < 2), int, cthanoi::peg>;
};
