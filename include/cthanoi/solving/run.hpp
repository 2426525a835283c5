// A task on three pegs with no rules, whose moves a formula gives with no recursion.
//
// Name the pegs 0, 1 and 2 in the order in which the smallest disk visits them, and write them
// round and back: 0 1 2 0 2 1 0. Each of the six moves is then a pair of neighbours. Move k,
// counted from 0, takes the disk one above the number of trailing ones in k. An odd disk's pair is
// number 2k mod 3 from the left, and an even disk's is the mirror image of that.
#pragma once

#include <bit>
#include <cstdint>

#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// A move of any tower, whatever its pegs.
struct model_move {
  std::uint8_t disk;
  std::uint8_t shift;  // Eight times the number of its pair.

  static constexpr model_move at(std::uint64_t k) noexcept {
    const int ones = std::countr_one(k);
    const int pair = 0b01'10'00 >> k % 3 * 2 & 3;  // 0, 2 or 1, with no second division.
    return {static_cast<std::uint8_t>(ones + 1),
            static_cast<std::uint8_t>(8 * (ones % 2 == 0 ? pair : 5 - pair))};
  }
};

/// The disks and pegs of one task, to put in the place of a model move's.
class run {
 public:
  /// Whether a task is a run of at most `disks`.
  static constexpr bool covers(const task& tower, int disks) noexcept {
    return tower.forbidden == 0 ? tower.disks <= (tower.pegs == 3 ? disks : 1) : tower.steps() == 0;
  }

  constexpr run() = default;
  constexpr explicit run(const task& tower) noexcept
      : smaller_(tower.smaller),
        row_(tower.disks % 2 == 1 ? row(tower.from, tower.to, tower.spare)
                                  : row(tower.from, tower.spare, tower.to)) {}

  /// It takes values, as g++ then remembers the result in a constant expression.
  friend constexpr disk_move placed(run in, model_move move) noexcept {
    return {trusted{}, in.smaller_ + move.disk, static_cast<peg>(in.row_ >> move.shift),
            static_cast<peg>(in.row_ >> move.shift >> 8)};
  }

 private:
  /// The seven pegs, a byte each. Unlike an array, it can stay in a register.
  static constexpr std::uint64_t row(peg zero, peg one, peg two) noexcept {
    return static_cast<std::uint64_t>(zero) * 0x01'00'00'01'00'00'01 +
           static_cast<std::uint64_t>(one) * 0x00'01'00'00'00'01'00 +
           static_cast<std::uint64_t>(two) * 0x00'00'01'00'01'00'00;
  }

  unsigned smaller_ = 0;
  std::uint64_t row_ = 0;
};

}  // namespace cthanoi::detail
