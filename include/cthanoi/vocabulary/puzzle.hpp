// The one value that describes a problem.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "error.hpp"
#include "limits.hpp"
#include "peg.hpp"
#include "rules.hpp"

namespace cthanoi {

/// Carry a tower of `disks` from one peg to another: by default, from the first to the last.
/// It is a valid template argument. Whatever takes a puzzle checks it.
struct puzzle {
  int disks = 0;
  int pegs = 3;
  peg from = peg::a;
  // Counts allow more pegs than have names. The last is then one that `from` cannot be.
  peg to = static_cast<peg>(pegs < 1 ? 0 : (pegs > max_pegs ? max_pegs : pegs - 1));
  move_rules rules{};

  constexpr bool operator==(const puzzle&) const = default;

  /// For `auto [disks, pegs, from, to] = problem`, which leaves out the rules.
  template <std::size_t Member, class Puzzle>
    requires(Member < 4 && std::is_same_v<puzzle, std::remove_cvref_t<Puzzle>>)
  friend constexpr auto&& get(Puzzle&& problem) noexcept {
    if constexpr (Member < 2)
      return static_cast<Puzzle&&>(problem).*(Member == 0 ? &puzzle::disks : &puzzle::pegs);
    else
      return static_cast<Puzzle&&>(problem).*(Member == 2 ? &puzzle::from : &puzzle::to);
  }
};

namespace detail {

constexpr bool has_its_pegs(const puzzle& problem) noexcept {
  return index_of(problem.from) < problem.pegs && index_of(problem.to) < problem.pegs;
}

/// Whether the grammar solves it. Any other puzzle takes a search.
constexpr bool has_recursion(const puzzle& problem) noexcept {
  return problem.pegs == 3 || !problem.rules.restricts(problem.pegs);
}

CTHANOI_MAY_REFUSE constexpr void require_usable(const rule_set& rules, int pegs) {
  if (!has_their_pegs(rules, pegs)) error::rules_name_a_peg_that_the_puzzle_lacks();
  if (!connects(rules, pegs)) error::rules_must_let_every_peg_reach_every_other();
}

/// Refuses what is no puzzle at all.
CTHANOI_MAY_REFUSE constexpr void require_countable(const puzzle& problem) {
  if (problem.disks < 0) error::disks_must_not_be_negative();
  if (problem.pegs < 3) error::at_least_3_pegs_are_needed();
  if (!has_its_pegs(problem)) error::no_such_peg();
  if (problem.rules.detail.kind == rule_kind::listed)
    require_usable(problem.rules.detail, problem.pegs);
}

/// Also refuses what is too large for a move or a position to describe.
CTHANOI_MAY_REFUSE constexpr void require_playable(const puzzle& problem) {
  require_countable(problem);
  if (problem.disks > max_disks) error::at_most_255_disks_are_supported();
  if (problem.pegs > max_pegs) error::at_most_255_pegs_are_supported();
}

/// The same two tests for templates, where a static_assert can give the cause in plain words. Each
/// fails at most one assertion, and returns whether the work may go on.
template <puzzle P>
constexpr bool assert_countable() {
  constexpr bool disks = P.disks >= 0;
  constexpr bool pegs = P.pegs >= 3;
  static_assert(disks, "cthanoi: the number of disks must not be negative");
  static_assert(!disks || pegs, "cthanoi: at least 3 pegs are needed");
  static_assert(!disks || !pegs || has_its_pegs(P), "cthanoi: no such peg in .from or .to");
  constexpr bool board = disks && pegs && has_its_pegs(P);
  constexpr bool named = board && has_their_pegs(P.rules.detail, P.pegs);
  constexpr bool connected = named && connects(P.rules.detail, P.pegs);
  static_assert(!board || named, "cthanoi: the rules name a peg that the puzzle lacks");
  static_assert(!named || connected,
                "cthanoi: the rules must let a disk reach every peg from every other");
  return connected;
}

template <puzzle P>
constexpr bool assert_playable() {
  constexpr bool countable = assert_countable<P>();
  constexpr bool within_limits = P.disks <= max_disks && P.pegs <= max_pegs;
  static_assert(!countable || within_limits,
                "cthanoi: sequences take at most 255 disks and 255 pegs");
  return countable && within_limits;
}

/// A puzzle that is refused becomes an empty one, so that the refusal is the only error.
template <puzzle P>
constexpr puzzle assert_solvable() {
  constexpr puzzle playable = assert_playable<P>() ? P : puzzle{};
  static_assert(has_recursion(playable),
                "cthanoi: restricted moves on more than 3 pegs need a search; use distance_table");
  return has_recursion(playable) ? playable : puzzle{};
}

}  // namespace detail
}  // namespace cthanoi

template <>
struct std::tuple_size<cthanoi::puzzle> : std::integral_constant<std::size_t, 4> {};

template <std::size_t Member>
struct std::tuple_element<Member, cthanoi::puzzle>
    : std::conditional<(Member < 2), int, cthanoi::peg> {};
