// A *plan* is a sequence of moves, given as the tasks that make it up. A puzzle's plan is one task,
// and a route between two positions has a few for each disk.
#pragma once

#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/position.hpp"
#include "descent.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// `for_each_task` visits the tasks in order.
template <class T>
concept plan = requires(const T& tasks, void (*visit)(const task&)) { tasks.for_each_task(visit); };

/// The task that has move `k`, which is then counted from that task's first move. If `k` is past
/// the end, it is a task with no disks. `on_passing` is called with each task before it.
template <integer_like Index>
constexpr task task_at(const plan auto& tasks, Index& k, auto on_passing) {
  task found;
  tasks.for_each_task([&](const task& next) {
    if (found.disks != 0) return;  // It has been found already.
    if (next.skip(k))
      on_passing(next);
    else
      found = next;
  });
  return found;
}

constexpr task task_at(const plan auto& tasks, integer_like auto& k) {
  return task_at(tasks, k, [](const task& /*passed*/) {});
}

/// Where the disks stand after `k` moves of a plan that starts at `where`. Each task that lies
/// before move k has been done, so its disks are on its target.
template <integer_like Index>
CTHANOI_MAY_REFUSE constexpr position position_in(const plan auto& tasks, position where, Index k) {
  if (is_negative(k)) error::index_is_outside_the_sequence();
  const auto carry_out = [&](const task& done) {
    for (int disk = 1; disk <= done.disks; ++disk) where.place(done.smaller + disk, done.to);
  };
  const auto carry_out_earlier_steps = [&](const task& parent, int step) {
    for (int earlier = 0; earlier < step; ++earlier) carry_out(parent.step(earlier));
  };

  // Both calls are made for what they do on the way: each carries out the tasks that it passes, and
  // takes their moves away from `k`. So `k` finishes at 0, unless it was more than the plan's
  // length. If it was just that length, `task_at` gives a task with no disks, and the descent does
  // nothing.
  const task under_way = task_at(tasks, k, carry_out);
  descend(under_way, k, /*most_disks=*/1, carry_out_earlier_steps);
  if (k != Index{0}) error::index_is_outside_the_sequence();
  return where;
}

}  // namespace cthanoi::detail
