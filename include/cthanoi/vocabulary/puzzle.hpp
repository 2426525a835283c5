// The one value that describes a problem.
#pragma once

#include "limits.hpp"
#include "peg.hpp"
#include "rules.hpp"

namespace cthanoi {
namespace detail {

constexpr peg last_peg(int pegs) noexcept {
  if (pegs < 1) return peg::a;  // Whatever takes this puzzle will refuse it.
  // `move_count(5, 1000)` is allowed, though no `peg` can name the last of 1000. To count, any
  // target but the source will do.
  return pegs > max_pegs ? no_peg : static_cast<peg>(pegs - 1);
}

/// Where a tower goes if no target is stated: to the last peg, unless it starts there.
constexpr peg default_target(int pegs, peg from) noexcept {
  return from == last_peg(pegs) ? peg::a : last_peg(pegs);
}

}  // namespace detail

/// Carry a tower of `disks` from one peg to another: by default, from the first to the last, or
/// from the last to the first. It is a valid template argument. Whatever takes a puzzle checks it.
struct puzzle {
  int disks = 0;
  int pegs = 3;
  peg from = peg::a;
  peg to = detail::default_target(pegs, from);
  move_rules rules{};

  constexpr bool operator==(const puzzle&) const = default;
};

}  // namespace cthanoi
