// Finding the k-th move or position by following the grammar down, with no walking.
#pragma once

#include <cstdint>

#include "../counting/restricted.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "run.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// Goes down to the one of three steps that has move `k`. It recurses as a template so that the
/// compiler sees which step each test is of, which halves its time.
template <int Step = 0>
CTHANOI_DETAIL_INLINE constexpr void turn(task& here, integer_like auto& k, auto& entered) {
  const task next = here.straight_step(Step);
  if constexpr (Step < 2) {
    if (next.skip(k)) return turn<Step + 1>(here, k, entered);
  }
  entered(here, Step);
  here = next;
}

/// Under rules, lengths are found from the smallest disk up but needed from the largest down. So
/// this recurses up to the task, and turns at each level on the way back, until one move is left.
template <integer_like Index>
constexpr void turn_under_rules(task& here, Index& k, auto& entered,
                                const restricted_counts<Index>& smaller) {
  if (smaller.disks() + 1 < here.disks) turn_under_rules(here, k, entered, smaller.next());
  for (int step = 0; step < here.steps(); ++step) {
    const task next = here.step(step);
    const bounded<Index> moves =
        next.steps() == 0 ? bounded<Index>{Index{1}, true} : smaller.between(next.from, next.to);
    if (!moves.fits || k < moves.value) return entered(here, step), void(here = next);
    k = static_cast<Index>(k - moves.value);
  }
}

/// Goes down from a task to the first run of at most `disks` that has move `k`, and leaves `k`
/// counted from the start of that run. Calls `entered(task, step)` at each turning.
template <integer_like Index>
CTHANOI_DETAIL_INLINE constexpr task descend(task here, Index& k, int disks, auto&& entered) {
  if (here.forbidden != 0) [[unlikely]] {
    task found = here;  // Copies, so that the loops below can keep the originals in registers.
    Index left = k;
    turn_under_rules(found, left, entered, restricted_counts<Index>(here.forbidden));
    return k = left, found;
  }
  // The first loop changes nothing but the speed: in it the compiler knows the number of pegs.
  while (here.pegs == 4 && here.disks > 1) turn(here, k, entered);
  while (!run::covers(here, disks)) turn(here, k, entered);
  return here;
}

/// Move `k` of a task that has it.
template <integer_like Index>
constexpr disk_move move_at(const task& whole, Index k) {
  const run found(descend(whole, k, 64, [](const task&, int) {}));
  return placed(found, model_move::at(static_cast<std::uint64_t>(k)));
}

}  // namespace cthanoi::detail
