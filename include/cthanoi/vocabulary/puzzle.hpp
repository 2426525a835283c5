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
  // A count may ask for more pegs than a `peg` can name. It only needs a target that is not the
  // source, and no source can be `no_peg`.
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

  /// `auto [disks, pegs, from, to] = problem` has no name for the rules. A structured binding takes
  /// fewer names than members only from a type that acts as a tuple, which needs this function and
  /// the two specialisations below.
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
