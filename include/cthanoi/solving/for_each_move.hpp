// Follows the grammar of task.hpp by recursion, and calls a function with each move.
//
// Half of a recursion's calls are on its last level, and nearly all on its last few. So those
// levels are *unrolled*: a template recurses through them while the program is compiled, and leaves
// one straight piece of code. An iterator cannot do that, as it must stop at every move.
#pragma once

#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "task.hpp"

namespace cthanoi {
namespace detail {

template <class T>
concept move_visitor = requires(T& visit) { visit(disk_move{}); };

// The next three functions carry a tower on three pegs with no rules. As in a `task`, its disks are
// those after the `smaller` ones. They take a task's numbers one by one, since g++ then keeps them
// in registers. With a whole task it took twice as long.

/// The classic recursion, for a number of disks that the compiler knows.
template <unsigned Disks>
CTHANOI_DETAIL_INLINE constexpr void visit_unrolled(unsigned smaller, peg from, peg to, peg spare,
                                                    auto& visit) {
  if constexpr (Disks > 0) {
    detail::visit_unrolled<Disks - 1>(smaller, from, spare, to, visit);
    visit(disk_move{trusted{}, smaller + Disks, from, to});
    detail::visit_unrolled<Disks - 1>(smaller, spare, to, from, visit);
  }
}

/// Picks the unrolled code for a number of disks that is at most `Most`.
template <unsigned Most>
CTHANOI_DETAIL_INLINE constexpr void visit_few(unsigned disks, unsigned smaller, peg from, peg to,
                                               peg spare, auto& visit) {
  if (disks == Most) return detail::visit_unrolled<Most>(smaller, from, to, spare, visit);
  if constexpr (Most > 1) detail::visit_few<Most - 1>(disks, smaller, from, to, spare, visit);
}

/// Each further disk doubles the code. With one fewer, some walks took g++ a third longer.
inline constexpr unsigned most_unrolled_disks = 5;

/// The classic recursion, for any number of disks.
constexpr void visit_classic(unsigned disks, unsigned smaller, peg from, peg to, peg spare,
                             auto& visit) {
  if (disks <= most_unrolled_disks)
    return detail::visit_few<most_unrolled_disks>(disks, smaller, from, to, spare, visit);
  detail::visit_classic(disks - 1, smaller, from, spare, to, visit);
  visit(disk_move{trusted{}, smaller + disks, from, to});
  detail::visit_classic(disks - 1, smaller, spare, to, from, visit);
}

constexpr void visit_steps(const task& whole, auto& visit);

/// Follows the grammar down to tasks that the classic recursion can do. A single move is one.
CTHANOI_DETAIL_INLINE constexpr void visit_task(const task& whole, auto& visit) {
  const bool is_plain_three_pegs = whole.pegs == 3 && whole.forbidden == 0;
  if (is_plain_three_pegs || whole.steps() == 0) {
    detail::visit_classic(whole.disks, whole.smaller, whole.from, whole.to, whole.spare, visit);
  } else {
    detail::visit_steps(whole, visit);
  }
}

constexpr void visit_steps(const task& whole, auto& visit) {
  if (whole.forbidden == 0) {
    // The loop below would do, but with these written out g++ takes a fifth less on four pegs.
    detail::visit_task(whole.straight_step(0), visit);
    detail::visit_task(whole.straight_step(1), visit);
    detail::visit_task(whole.straight_step(2), visit);
  } else {
    for (int step = 0; step < whole.steps(); ++step) detail::visit_task(whole.step(step), visit);
  }
}

}  // namespace detail

/// Calls `visit(disk_move)` for each move of `solution(problem)`, however many there are.
template <detail::move_visitor Visit>
CTHANOI_MAY_REFUSE constexpr void for_each_move(const puzzle& problem, Visit&& visit) {
  detail::require_playable(problem);
  detail::visit_task(detail::task_of(problem), visit);
}

}  // namespace cthanoi
