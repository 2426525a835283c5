// A way round two faults of compilers. g++ 16 in C++23 crashes on the first of these lines, and
// clang before 17 takes the second for no constant:
//
//     for (disk_move move : solution({.disks = n}))
//     [](int n) { return verify({.disks = n}, list); }
//
// They fail if the braces make a `puzzle`, because the default of `puzzle::to` depends on another
// member. So the braces make a `braced_puzzle`, whose defaults depend on nothing. A function asks
// for that by the template parameter `puzzle_like Puzzle = braced_puzzle`: no type can be deduced
// from braces, so they get the default.
#pragma once

#include <concepts>

#include "peg.hpp"
#include "puzzle.hpp"
#include "rules.hpp"

namespace cthanoi::detail {

/// A target that may have been left out. It must treat three cases as a `puzzle` does, and
/// `std::optional` would get the second one wrong:
///
///     .to = peg::b    Peg B.
///     .to = {}        Peg A, so the default constructor gives a target that is stated.
///     no .to          The default target, by way of `left_out()`.
struct optional_target {
  peg which = peg::a;
  bool is_stated = true;

  constexpr optional_target() = default;
  constexpr optional_target(const std::convertible_to<peg> auto& given) : which(given) {}

  static constexpr optional_target left_out() {
    optional_target target;
    target.is_stated = false;
    return target;
  }
};

struct braced_puzzle {
  int disks = 0;
  int pegs = 3;
  peg from = peg::a;
  optional_target to = optional_target::left_out();
  move_rules rules{};

  constexpr operator puzzle() const {
    return {disks, pegs, from, to.is_stated ? to.which : default_target(pegs, from), rules};
  }
};

template <class T>
concept puzzle_like = std::convertible_to<const T&, puzzle>;

}  // namespace cthanoi::detail
