// What a stretch of moves amounts to. It includes no solver, so it shares no solver's mistakes.
#pragma once

#include <concepts>
#include <cstdint>

#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"

namespace cthanoi::detail {

/// Which pegs some moves touch, and which of the moves among the first three pegs they make.
class footprint {
 public:
  constexpr explicit footprint(const disk_move& move) noexcept
      : highest_peg_(index_of(move.from < move.to ? move.to : move.from)) {
    touch(index_of(move.from));
    touch(index_of(move.to));
    if (highest_peg_ < 3) moves_ = bit_for_move(index_of(move.from), index_of(move.to));
  }

  constexpr void add(const footprint& more) noexcept {
    if (highest_peg_ < more.highest_peg_) highest_peg_ = more.highest_peg_;
    for (int word = 0; word <= more.highest_peg_ / 64; ++word) pegs_[word] |= more.pegs_[word];
    moves_ |= more.moves_;
  }

  [[nodiscard]] constexpr bool touches(peg which) const noexcept {
    const int index = index_of(which);
    return ((pegs_[index / 64] >> (index % 64)) & 1) != 0;
  }

  /// Whether the puzzle has these pegs and allows these moves. Rules on more than three pegs cannot
  /// be checked here, and so fail.
  [[nodiscard]] constexpr bool suits(const puzzle& problem) const noexcept {
    for (int from = 0; from < 3; ++from) {
      for (int to = 0; to < 3; ++to) {
        const bool is_made = (moves_ & bit_for_move(from, to)) != 0;
        if (is_made && !problem.rules.allows(nth_peg(from), nth_peg(to), problem.pegs))
          return false;
      }
    }
    return highest_peg_ < problem.pegs && has_recursion(problem);
  }

 private:
  static constexpr unsigned bit_for_move(int from, int to) noexcept {
    return 1U << (3 * from + to);
  }

  constexpr void touch(int index) noexcept {
    pegs_[index / 64] |= std::uint64_t{1} << (index % 64);
  }

  int highest_peg_;
  std::uint64_t pegs_[4]{};  // A bit for each of the 256 values that a `peg` can hold.
  unsigned moves_ = 0;
};

/// If an effect is `legal`, it promises this. Let disks `smallest` to `largest` be on the peg
/// `from`, and let no smaller disk be on a peg that the moves touch. Then each move takes a top
/// disk and puts it on no smaller one, and all those disks end on the peg `to`. Larger disks lie
/// underneath, and so cannot matter.
struct effect {
  bool legal;
  int smallest;
  int largest;
  peg from;
  peg to;
  footprint used;

  [[nodiscard]] constexpr bool solves(const puzzle& problem) const noexcept {
    const bool carries_the_tower = smallest == 1 && largest == problem.disks;
    const bool joins_its_ends = from == problem.from && to == problem.to;
    return legal && carries_the_tower && joins_its_ends && used.suits(problem);
  }
};

constexpr effect effect_of_move(const disk_move& move) noexcept {
  return {.legal = move.from != move.to,
          .smallest = static_cast<int>(move.disk),
          .largest = static_cast<int>(move.disk),
          .from = move.from,
          .to = move.to,
          .used = footprint(move)};
}

/// Joins effects one after another. The disks of the first are the *small* ones. Each later effect
/// must carry either those again, or the *large* ones, which are next in size and began under them.
///
/// Why does the whole keep the promise of an effect? Each part keeps its own on two conditions:
///
///  1. It finds its disks on its source. The series follows both groups, so it can test this.
///  2. It finds no smaller disk on a peg that it touches. That is always so for the small disks.
///     For the large ones it is so if they never touch the peg on which the small ones wait.
class effect_series {
 public:
  constexpr explicit effect_series(const effect& first) noexcept
      : all_(first), last_small_(first.largest), small_on_(first.to), large_on_(first.from) {}

  constexpr void add(const effect& next) noexcept {
    const bool follows = next.smallest == all_.smallest ? carry_small(next) : carry_large(next);
    all_.legal = all_.legal && next.legal && follows;
    all_.used.add(next.used);
  }

  /// It is legal only if the small and the large disks end as one tower.
  [[nodiscard]] constexpr effect result() const noexcept {
    effect all = all_;
    all.legal = all.legal && (!has_large() || large_on_ == small_on_);
    all.to = small_on_;
    return all;
  }

 private:
  [[nodiscard]] constexpr bool has_large() const noexcept { return all_.largest != last_small_; }

  // Each of these notes where its disks go, and returns whether they could.

  constexpr bool carry_small(const effect& next) noexcept {
    const bool finds_them = next.largest == last_small_ && next.from == small_on_;
    small_on_ = next.to;
    return finds_them;
  }

  constexpr bool carry_large(const effect& next) noexcept {
    // The first effect to carry the large disks settles how many they are.
    if (!has_large()) all_.largest = next.largest;
    const bool finds_them =
        next.smallest == last_small_ + 1 && next.largest == all_.largest && next.from == large_on_;
    large_on_ = next.to;
    const bool avoids_the_small = !next.used.touches(small_on_);
    return finds_them && avoids_the_small;
  }

  effect all_;
  int last_small_;
  peg small_on_;
  peg large_on_;
};

constexpr effect in_turn(const effect& first, const std::same_as<effect> auto&... rest) noexcept {
  effect_series series(first);
  (series.add(rest), ...);
  return series.result();
}

}  // namespace cthanoi::detail
