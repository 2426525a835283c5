// Going through a plan one move after another.
//
// To the walker, a plan is a series of small classic towers. Within one it only steps through a
// table, and its trail takes it from the end of one to the start of the next.
#pragma once

#include <cstdint>

#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/move_range.hpp"
#include "classic_tower.hpp"
#include "descent.hpp"
#include "plan.hpp"
#include "task.hpp"
#include "trail.hpp"

namespace cthanoi::detail {

/// The moves of a classic tower of `Disks`. Those of any lower tower are the first of them.
template <int Disks>
struct classic_moves {
  static constexpr unsigned size = (1U << Disks) - 1;

  classic_move moves[size];

  constexpr classic_moves() {
    for (unsigned k = 0; k < size; ++k) moves[k] = classic_move::at(k);
  }
};

/// The `move_cursor` of a plan.
template <plan Plan, integer_like Index>
class walker {
 public:
  using index_type = Index;

  constexpr walker() = default;
  constexpr walker(const Plan& tasks, const Index& size) : tasks_(tasks), size_(size) {
    Index start{0};
    const task first = task_at(tasks, start);
    if (!is_classic(first, most_classic_disks)) return;
    opening_ = classic_tower(first);
    opening_size_ = first.length<Index>().value;
  }

  [[nodiscard]] constexpr Index size() const { return size_; }

  [[nodiscard]] constexpr disk_move at(const Index& k) const {
    return k < opening_size_ ? move_in(opening_, classic_move::at(static_cast<std::uint64_t>(k)))
                             : find_move(tasks_, k);
  }

  /// Move `k` may be the only one that is wanted, so this does as little as it can. It treats that
  /// move as a tower of one disk, and empties the trail. If the walk goes on, that tower is over at
  /// once, and `begin_next_tower` finds the trail by a descent.
  ///
  /// At the end of the plan there is no move, so a blank one stands in.
  CTHANOI_DETAIL_INLINE constexpr void seek(const Index& k) {
    const disk_move move = k == size_ ? disk_move{} : at(k);
    begin_tower(single_move(static_cast<int>(move.disk), move.from, move.to), 0);
    trail_.clear();
  }

  [[nodiscard]] constexpr disk_move get(const Index& /*k*/) const {
    return move_in(tower_, *current_);
  }

  CTHANOI_DETAIL_INLINE constexpr void advance(const Index& k) {
    if (++current_ == tower_end_) [[unlikely]] {
      begin_next_tower(k);
    }
  }

 private:
  static constexpr int small_tower = 8;  // In disks. Their table takes 510 bytes.
  static constexpr classic_moves<small_tower> table{};

  /// Where a move is: in which small tower, how far into it, and inside which tasks.
  struct location {
    trail outer_tasks;
    task tower;
    std::uint8_t k_in_tower;
  };

  /// Move `k` of the plan was the last of its tower. Or it was the blank move that `seek` puts at
  /// the end, and then someone is trying to go past the end.
  CTHANOI_DETAIL_INLINE constexpr void begin_next_tower(const Index& k) {
    if (k == size_) error::index_is_outside_the_sequence();
    if (k + Index{1} == size_) return seek(size_);
    if (trail_.empty()) {
      const location found = locate(tasks_, static_cast<Index>(k + Index{1}));
      trail_ = found.outer_tasks;
      return begin_tower(found.tower, found.k_in_tower);
    }
    task next = trail_.next_step();
    for (; !is_classic(next, small_tower); next = next.step(0)) trail_.enter(next, 0);
    begin_tower(next, 0);
  }

  /// Goes to a move of a small tower.
  CTHANOI_DETAIL_INLINE constexpr void begin_tower(const task& tower, unsigned k_in_tower) {
    tower_ = classic_tower(tower);
    current_ = table.moves + k_in_tower;
    tower_end_ = table.moves + ((1U << tower.disks) - 1);
  }

  // The next two make a descent, which is too much code to inline. They are static and take copies,
  // as the optimiser could not keep the walker in registers if they had its address.

  CTHANOI_DETAIL_OUT_OF_LINE static constexpr disk_move find_move(Plan tasks, Index k) {
    const task outermost = task_at(tasks, k);
    return move_at(outermost, k);
  }

  CTHANOI_DETAIL_OUT_OF_LINE static constexpr location locate(Plan tasks, Index k) {
    trail outer_tasks;
    const auto remember = [&](const task& parent, int step) { outer_tasks.enter(parent, step); };
    const task outermost = task_at(tasks, k);
    const task tower = descend(outermost, k, small_tower, remember);
    return {outer_tasks, tower, static_cast<std::uint8_t>(k)};
  }

  Plan tasks_{};
  Index size_{0};

  // The plan's first task, if it is a classic tower. On three pegs that is usually the whole plan,
  // and then `at` needs no descent.
  classic_tower opening_{};
  Index opening_size_{0};

  // Where the walk is. The pointers are into `table`.
  classic_tower tower_{};
  const classic_move* current_ = nullptr;
  const classic_move* tower_end_ = nullptr;
  trail trail_{};
};

/// The moves of a plan as a range.
template <plan Plan, integer_like Index>
using planned_moves = move_range<walker<Plan, Index>>;

}  // namespace cthanoi::detail
