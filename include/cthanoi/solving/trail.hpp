// The stack of the recursion, kept as a value so that an iterator can stop after any move.
#pragma once

#include <cstdint>

#include "../vocabulary/compilers.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// The tasks that are under way and have steps left, each inside the one before.
///
/// A whole stack could be 255 tasks deep, which would make an iterator slow to copy. So it is a
/// ring, in which a new task overwrites the outermost. Outer tasks are needed so seldom that the
/// walker can afford a new descent when the trail runs out.
class trail {
 public:
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  constexpr void clear() noexcept { size_ = 0; }

  /// Notes that a step of a task has begun. After its last step there is nothing to come back to.
  constexpr void enter(const task& parent, int step) noexcept {
    if (step + 1 == parent.steps()) return;
    frames_[++top_ % capacity] = {parent, static_cast<std::uint8_t>(step)};
    size_ = size_ < capacity ? size_ + 1 : capacity;
  }

  /// Begins the next step of the innermost task, and returns that step.
  CTHANOI_DETAIL_INLINE constexpr task next_step() noexcept {
    frame& innermost = frames_[top_ % capacity];
    const int step = ++innermost.step;
    if (step + 1 == innermost.parent.steps()) {
      --top_;
      --size_;
    }
    return innermost.parent.step(step);
  }

 private:
  static constexpr unsigned capacity = 8;

  struct frame {
    task parent;
    std::uint8_t step = 0;  // The one that is under way.
  };

  frame frames_[capacity]{};
  unsigned top_ = 0;  // The innermost task is in `frames_[top_ % capacity]`.
  unsigned size_ = 0;
};

}  // namespace cthanoi::detail
