// Refusing a puzzle that is not valid. There are three degrees, each stricter than the last:
//
//     countable   It makes sense, so its moves can be counted.
//     playable    It is also small enough for a `disk_move` or a `position` to describe.
//     solvable    It can also be solved by recursion. Any other puzzle takes a search.
//
// A `require_` function tests a value, and calls an `error` function. An `assert_` function tests a
// template argument, where a static_assert can give the cause in plain words, and returns whether
// it passed. An `_or_empty` function asserts too, but returns a puzzle: the same one if it passed,
// and otherwise `puzzle{}`, which has no disks and so can cause no second error.
//
// There is no `require_solvable`. A value meets that test in `forbidden_moves`, on its way to the
// recursion.
#pragma once

#include "error.hpp"
#include "limits.hpp"
#include "peg.hpp"
#include "puzzle.hpp"
#include "rule_set.hpp"

namespace cthanoi::detail {

constexpr bool has_its_pegs(const puzzle& problem) noexcept {
  return index_of(problem.from) < problem.pegs && index_of(problem.to) < problem.pegs;
}

/// Whether the library's recursion solves a puzzle. On three pegs it does, whatever the rules. On
/// four or more it does only if there are no rules.
constexpr bool has_recursion(const puzzle& problem) noexcept {
  return problem.pegs == 3 || !problem.rules.restricts(problem.pegs);
}

CTHANOI_MAY_REFUSE constexpr void require_usable(const rule_set& rules, int pegs) {
  if (!has_their_pegs(rules, pegs)) error::rules_name_a_peg_that_the_puzzle_lacks();
  if (!connects(rules, pegs)) error::rules_must_let_every_peg_reach_every_other();
}

CTHANOI_MAY_REFUSE constexpr void require_countable(const puzzle& problem) {
  if (problem.disks < 0) error::disks_must_not_be_negative();
  if (problem.pegs < 3) error::at_least_3_pegs_are_needed();
  if (!has_its_pegs(problem)) error::no_such_peg();
  if (problem.rules.detail.kind == rule_kind::listed) {
    require_usable(problem.rules.detail, problem.pegs);
  }
}

CTHANOI_MAY_REFUSE constexpr void require_playable(const puzzle& problem) {
  require_countable(problem);
  if (problem.disks > max_disks) error::at_most_255_disks_are_supported();
  if (problem.pegs > max_pegs) error::at_most_255_pegs_are_supported();
}

// A compiler goes on after a failed static_assert, and the user should get only one error. So each
// assertion reads `!passed_so_far || this_test`, and each function tells its caller whether to go
// on.

template <puzzle P>
constexpr bool assert_countable() {
  constexpr bool good_disks = P.disks >= 0;
  static_assert(good_disks, "cthanoi: the number of disks must not be negative");

  constexpr bool good_pegs = good_disks && P.pegs >= 3;
  static_assert(!good_disks || good_pegs, "cthanoi: at least 3 pegs are needed");

  constexpr bool good_ends = good_pegs && has_its_pegs(P);
  static_assert(!good_pegs || good_ends, "cthanoi: no such peg in .from or .to");

  constexpr bool rules_fit = good_ends && has_their_pegs(P.rules.detail, P.pegs);
  static_assert(!good_ends || rules_fit, "cthanoi: the rules name a peg that the puzzle lacks");

  constexpr bool rules_connect = rules_fit && connects(P.rules.detail, P.pegs);
  static_assert(!rules_fit || rules_connect,
                "cthanoi: the rules must let a disk reach every peg from every other");
  return rules_connect;
}

template <puzzle P>
constexpr bool assert_playable() {
  constexpr bool countable = assert_countable<P>();
  constexpr bool within_limits = P.disks <= max_disks && P.pegs <= max_pegs;
  static_assert(!countable || within_limits,
                "cthanoi: sequences take at most 255 disks and 255 pegs");
  return countable && within_limits;
}

template <puzzle P>
constexpr puzzle solvable_or_empty() {
  constexpr puzzle playable = assert_playable<P>() ? P : puzzle{};
  static_assert(has_recursion(playable),
                "cthanoi: restricted moves on more than 3 pegs need a search; use distance_table");
  return has_recursion(playable) ? playable : puzzle{};
}

}  // namespace cthanoi::detail
