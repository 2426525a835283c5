// Finding the k-th move of a task without going through those before it.
//
// The steps of a task have known lengths, so move k lies in just one of them. A *descent* enters
// that step, and then one of its steps, and so on down. All the way, `here` is the task that has
// the move, and `k` is counted from the first move of `here`. To enter a step changes both, and
// `on_entering(parent, step)` is called just before.
#pragma once

#include <cstdint>

#include "../counting/bounded.hpp"
#include "../counting/restricted.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "classic_tower.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// Goes down one level, in a task with no rules. This is a loop over the three steps, written as a
/// template so that the optimiser knows which step each test is of. That halves its time.
template <int Step = 0>
CTHANOI_DETAIL_INLINE constexpr void enter_step(task& here, integer_like auto& k,
                                                auto& on_entering) {
  const task next = here.straight_step(Step);
  if constexpr (Step < 2) {
    if (next.skip(k)) return enter_step<Step + 1>(here, k, on_entering);
  }
  on_entering(here, Step);
  here = next;
}

/// Goes down one level under rules, given the `counts` for a tower with one disk fewer.
template <integer_like Index>
constexpr void enter_step_under_rules(task& here, Index& k, auto& on_entering,
                                      const restricted_counts<Index>& counts) {
  for (int step = 0; step < here.steps(); ++step) {
    const task next = here.step(step);
    const bounded<Index> moves =
        next.steps() == 0 ? bounded<Index>{Index{1}} : counts.between(next.from, next.to);
    if (!moves.fits || k < moves.value) {
      on_entering(here, step);
      here = next;
      return;
    }
    k = static_cast<Index>(k - moves.value);
  }
}

/// Goes all the way down to one move, starting from the `counts` for no disks.
///
/// Counts under rules are found from the lowest tower up, but a descent needs them from the highest
/// down. So this recursion works out the counts on its way in, and descends on its way out:
///
///     For 3 disks:   in, with the counts for 0 disks, for 1 and for 2;
///                    out, entering a step by those for 2 disks, for 1 and for 0.
///
/// If `here` becomes a single move early, it has no steps, and the calls that are left do nothing.
template <integer_like Index>
constexpr void descend_under_rules(task& here, Index& k, auto& on_entering,
                                   const restricted_counts<Index>& counts) {
  if (counts.disks() + 1 < here.disks) descend_under_rules(here, k, on_entering, counts.next());
  enter_step_under_rules(here, k, on_entering, counts);
}

/// Goes down until it is in a classic tower of at most `most_disks`, and returns that task.
template <integer_like Index>
CTHANOI_DETAIL_INLINE constexpr task descend(task here, Index& k, int most_disks,
                                             auto&& on_entering) {
  if (here.forbidden != 0) [[unlikely]] {
    // The call gets copies. If it had the addresses of `here` and `k`, the loops below could not
    // keep them in registers.
    task found = here;
    Index k_in_found = k;
    descend_under_rules(found, k_in_found, on_entering, restricted_counts<Index>(here.forbidden));
    k = k_in_found;
    return found;
  }
  // The second loop alone would do. The first is quicker, as the optimiser knows the pegs in it.
  while (here.pegs == 4 && here.disks > 1) enter_step(here, k, on_entering);
  while (!is_classic(here, most_disks)) enter_step(here, k, on_entering);
  return here;
}

/// Move `k` of a task that has it.
template <integer_like Index>
constexpr disk_move move_at(const task& whole, Index k) {
  const auto ignore = [](const task& /*parent*/, int /*step*/) {};
  const classic_tower tower(descend(whole, k, most_classic_disks, ignore));
  return move_in(tower, classic_move::at(static_cast<std::uint64_t>(k)));
}

}  // namespace cthanoi::detail
