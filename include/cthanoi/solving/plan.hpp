// A sequence of moves, given as the tasks that make it up.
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

/// The task that has move `k`, which is then counted from that task's start. Calls `passed` with
/// each task before it. Past the last move, the task has no disks.
template <integer_like Index>
constexpr task task_at(const plan auto& tasks, Index& k, auto passed) {
  task found;
  tasks.for_each_task([&](const task& next) {
    if (found.disks != 0) return;
    if (next.skip(k)) return passed(next);
    found = next;
  });
  return found;
}

constexpr task task_at(const plan auto& tasks, integer_like auto& k) {
  return task_at(tasks, k, [](const task&) {});
}

/// Where the disks stand after `k` moves of a plan.
template <integer_like Index>
CTHANOI_MAY_REFUSE constexpr position position_in(const plan auto& tasks, position where, Index k) {
  if (is_negative(k)) error::index_is_outside_the_sequence();
  const auto play = [&](const task& done) {
    for (int disk = 1; disk <= done.disks; ++disk) where.place(done.smaller + disk, done.to);
  };
  const task found = task_at(tasks, k, play);
  descend(found, k, 1, [&](const task& parent, int step) {
    for (int i = 0; i < step; ++i) play(parent.step(i));
  });
  if (k != Index{0}) error::index_is_outside_the_sequence();
  return where;
}

}  // namespace cthanoi::detail
