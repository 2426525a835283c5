// Going through a plan one move after another.
#pragma once

#include <cstdint>

#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "descent.hpp"
#include "plan.hpp"
#include "run.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// The innermost tasks that have steps left: the top of the recursion's stack. It forgets the outer
/// ones, which are needed so seldom that a new descent can find them.
class trail {
 public:
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  constexpr void clear() noexcept { size_ = 0; }

  /// Notes that a step of a task has begun.
  constexpr void operator()(const task& parent, int step) noexcept {
    if (step + 1 == parent.steps()) return;
    frames_[++top_ % room] = {parent, static_cast<std::uint8_t>(step)};
    size_ += size_ < room ? 1 : 0;
  }

  /// Begins the next step of the innermost task.
  CTHANOI_DETAIL_INLINE constexpr task next() noexcept {
    frame& inner = frames_[top_ % room];
    if (++inner.step + 1 == inner.parent.steps()) --top_, --size_;
    return inner.parent.step(inner.step);
  }

 private:
  static constexpr unsigned room = 8;

  struct frame {
    task parent;
    std::uint8_t step = 0;
  };

  frame frames_[room]{};
  unsigned top_ = 0;
  unsigned size_ = 0;
};

/// The model's moves for a tower of `Disks`. Those of any smaller tower are their beginning.
template <int Disks>
struct model_table {
  model_move moves[(1U << Disks) - 1];

  constexpr model_table() {
    for (unsigned k = 0; k < (1U << Disks) - 1; ++k) moves[k] = model_move::at(k);
  }
};

/// The cursor of a plan. It reads short runs out of one table, and goes from run to run by the
/// trail.
template <plan Plan, integer_like Index>
class walker {
 public:
  using index_type = Index;

  constexpr walker() = default;
  constexpr walker(const Plan& tasks, const Index& size) : tasks_(tasks), size_(size) {
    Index start{0};
    const task first = task_at(tasks, start);
    if (run::covers(first, 64)) first_ = run(first), first_size_ = first.length<Index>().value;
  }

  [[nodiscard]] constexpr Index size() const { return size_; }
  [[nodiscard]] constexpr disk_move get(const Index& /*k*/) const { return placed(run_, *next_); }

  [[nodiscard]] constexpr disk_move at(const Index& k) const {
    return k < first_size_ ? placed(first_, model_move::at(static_cast<std::uint64_t>(k)))
                           : find(tasks_, k);
  }

  /// A move that is sought may be the only one wanted, so it becomes a run of its own.
  CTHANOI_DETAIL_INLINE constexpr void seek(const Index& k) {
    const disk_move move = k == size_ ? disk_move{} : at(k);
    enter({1, static_cast<std::uint8_t>(move.disk - 1), 3, move.from, move.to}, 0);
    trail_.clear();
  }

  CTHANOI_DETAIL_INLINE CTHANOI_MAY_REFUSE constexpr void advance(const Index& k) {
    if (++next_ == end_) [[unlikely]] {
      next_run(k);
    }
  }

 private:
  static constexpr int short_run = 8;
  static constexpr model_table<short_run> model{};

  struct place {
    trail outer;
    task inner;
    std::uint8_t k;
  };

  CTHANOI_DETAIL_INLINE CTHANOI_MAY_REFUSE constexpr void next_run(const Index& k) {
    if (k == size_) error::index_is_outside_the_sequence();
    if (k + Index{1} == size_) return seek(size_);
    if (trail_.empty()) {
      const place found = locate(tasks_, static_cast<Index>(k + Index{1}));
      trail_ = found.outer;
      return enter(found.inner, found.k);
    }
    task next = trail_.next();
    for (; !run::covers(next, short_run); next = next.step(0)) trail_(next, 0);
    enter(next, 0);
  }

  CTHANOI_DETAIL_INLINE constexpr void enter(const task& tower, unsigned k) {
    run_ = run(tower);
    next_ = model.moves + k;
    end_ = model.moves + ((1U << tower.disks) - 1);
  }

  // These take copies and stay out of line while their callers are inlined, so that no address
  // escapes and a loop over the moves stays tight.
  CTHANOI_DETAIL_OUT_OF_LINE static constexpr disk_move find(Plan tasks, Index k) {
    const task outer = task_at(tasks, k);
    return move_at(outer, k);
  }

  CTHANOI_DETAIL_OUT_OF_LINE static constexpr place locate(Plan tasks, Index k) {
    const task outer = task_at(tasks, k);
    place found{};
    found.inner = descend(outer, k, short_run, found.outer);
    found.k = static_cast<std::uint8_t>(k);
    return found;
  }

  Plan tasks_{};
  Index size_{0};
  run first_{};  // On three pegs this is usually the whole plan, and then `at` needs no descent.
  Index first_size_{0};
  run run_{};
  const model_move* next_ = nullptr;  // What is left of the run, in the model.
  const model_move* end_ = nullptr;
  trail trail_{};
};

}  // namespace cthanoi::detail
