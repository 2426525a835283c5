// The solution of a puzzle, with nothing stored.
#pragma once

#include <concepts>
#include <cstdint>

#include "../counting/move_count.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move_range.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "plan.hpp"
#include "task.hpp"
#include "walker.hpp"

namespace cthanoi {
namespace detail {

struct tower_plan {
  task whole;

  constexpr void for_each_task(auto&& visit) const { visit(whole); }
};

/// A puzzle written in braces, whose target is filled in afterwards. In C++23, g++ 16 crashes on
/// `for (... : f({.disks = n}))` if one member's default depends on another, as `puzzle::to` does.
struct braced_puzzle {
  struct target {
    peg which;
    bool stated = true;

    constexpr target(peg given, bool is_stated) : which(given), stated(is_stated) {}
    constexpr target(const std::convertible_to<peg> auto& given) : which(given) {}
    constexpr target() : which(peg::a) {}
  };

  int disks = 0;
  int pegs = 3;
  peg from = peg::a;
  target to{peg::a, false};
  move_rules rules{};
};

}  // namespace detail

/// The moves of `moves_of<problem>` as a lazy random-access range, for a puzzle that is known late
/// or too large to store. Their number must fit `Index`.
template <integer_like Index = std::uint64_t>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr detail::move_range<
    detail::walker<detail::tower_plan, Index>>
solution(const std::same_as<puzzle> auto& problem) {
  detail::require_playable(problem);
  return detail::move_range(
      detail::walker(detail::tower_plan{detail::task_of(problem)}, move_count<Index>(problem)));
}

template <integer_like Index = std::uint64_t>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr auto solution(const detail::braced_puzzle& braces) {
  puzzle problem{
      .disks = braces.disks, .pegs = braces.pegs, .from = braces.from, .rules = braces.rules};
  if (braces.to.stated) problem.to = braces.to.which;
  return solution<Index>(problem);
}

/// Where the disks stand after the first `k` moves of `solution(problem)`, found without walking.
/// `k` may have any integer type, and only `k` need fit it.
template <integer_like Index>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr position position_after(const puzzle& problem,
                                                                   const Index& k) {
  detail::require_playable(problem);
  const position start = position::tower(problem.disks, problem.from);
  return detail::position_in(detail::tower_plan{detail::task_of(problem)}, start, k);
}

}  // namespace cthanoi
