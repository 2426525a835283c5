// Finding the k-th move or position by following the grammar down, with no walking.
#pragma once

#include <cstdint>

#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "run.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// Goes down to the step that has move `k`. It recurses as a template so that the compiler sees
/// which step each test is of, which halves its time.
template <int Step = 0>
[[gnu::always_inline]] constexpr void turn(task& here, integer_like auto& k, auto& entered) {
  const task next = here.step(Step);
  if constexpr (Step + 1 < task::most_steps) {
    if (next.skip(k)) return turn<Step + 1>(here, k, entered);
  }
  entered(here, Step);
  here = next;
}

/// Goes down from a task to the first run of at most `disks` that has move `k`, and leaves `k`
/// counted from the start of that run. Calls `entered(task, step)` at each turning.
[[gnu::always_inline]] constexpr task descend(task here, integer_like auto& k, int disks,
                                              auto&& entered) {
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
