// A way round a crash of g++ 16 in C++23, on this line:
//
//     for (disk_move move : solution({.disks = n}))
//
// It crashes if the braces make a `puzzle`, because the default of `puzzle::to` depends on another
// member. So the braces make a `braced_puzzle`, whose defaults depend on nothing.
#pragma once

#include <concepts>

#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/rules.hpp"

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

  [[nodiscard]] constexpr puzzle as_puzzle() const {
    return {disks, pegs, from, to.is_stated ? to.which : default_target(pegs, from), rules};
  }
};

}  // namespace cthanoi::detail
