// A task on three pegs with no rules is the classic puzzle, and a formula gives each of its moves
// with no recursion.
//
// Which disk: move k, counted from 0, takes disk 1 if k ends in no binary ones, disk 2 if it ends
// in one, and so on.
//
// Which pegs: call them X, Y and Z, in the order in which the smallest disk visits them. It makes
// every other move: X to Y, Y to Z, Z to X. The move in between can only use the two pegs that it
// is not on. So the pairs of pegs come round in threes: XY, XZ, YZ, XY, XZ, YZ.
//
// Which way: while a disk goes from source to target, the next smaller one goes there by way of the
// spare peg, which is the other way round. So odd disks go round one way, and even disks the other.
//
//     k % 3           0         1         2
//     an even disk    Y to X    X to Z    Z to Y
//     an odd disk     X to Y    Z to X    Y to Z
#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// Each of the six moves above goes from one peg in this row to the next on its right:
///
///     index    0  1  2  3  4  5  6
///     peg      Y  X  Z  Y  Z  X  Y
///
/// An even disk's move starts at index k % 3, and an odd disk's at 5 - k % 3. So move 0, of disk 1,
/// goes from index 5 to index 6, which is X to Y.
///
/// The row is kept in one integer, with `bits` for each peg. An array would be plainer, but would
/// not stay in a register.
constexpr std::uint64_t row_of_pegs(peg x_peg, peg y_peg, peg z_peg, int bits) noexcept {
  const auto x = static_cast<std::uint64_t>(x_peg), y = static_cast<std::uint64_t>(y_peg),
             z = static_cast<std::uint64_t>(z_peg);
  return y | (x << bits) | (z << 2 * bits) | (y << 3 * bits) | (z << 4 * bits) | (x << 5 * bits) |
         (y << 6 * bits);
}

/// The row of a task. The smallest disk goes first to the target if the number of disks is odd, and
/// otherwise to the spare peg.
constexpr std::uint64_t row_of_pegs(const task& tower, int bits = 8) noexcept {
  return tower.disks % 2 == 1 ? row_of_pegs(tower.from, tower.to, tower.spare, bits)
                              : row_of_pegs(tower.from, tower.spare, tower.to, bits);
}

/// A move of any classic tower, whatever its pegs are.
struct classic_move {
  std::uint8_t disk;   // From 1, among the disks of the tower.
  std::uint8_t shift;  // How many bits into the row its source is, at a byte a peg.

  template <std::unsigned_integral Index>
  static constexpr classic_move at(Index k) noexcept {
    const int disk = std::countr_one(k) + 1;

    // This is `disk % 2`, but a small chip that wants only the pegs need not count the ones.
    constexpr Index bits_of_odd_disks = largest<Index>() / 3;  // In binary, ...010101.
    const Index lowest_zero = ~k & (k + 1);
    const bool is_odd = (lowest_zero & bits_of_odd_disks) != 0;

    const Index index = is_odd ? 5 - k % 3 : k % 3;
    return {static_cast<std::uint8_t>(disk), static_cast<std::uint8_t>(8 * index)};
  }
};

/// The formula takes an index of 64 bits.
inline constexpr int most_classic_disks = 64;

/// Whether a task is a classic tower of at most `most_disks`. A single move always counts as one.
constexpr bool is_classic(const task& given, int most_disks) noexcept {
  return given.forbidden != 0 ? given.steps() == 0  // Under rules, only a single move is.
         : given.pegs == 3    ? given.disks <= most_disks
                              : given.disks <= 1;
}

/// What it takes to turn a `classic_move` into a move of one particular task.
struct classic_tower {
  unsigned smaller = 0;  // The task's disk 1 is the puzzle's disk `smaller + 1`.
  std::uint64_t row = 0;

  constexpr classic_tower() = default;

  constexpr explicit classic_tower(const task& given) noexcept
      : smaller(given.smaller), row(row_of_pegs(given)) {}
};

/// Gives a classic move the disk and the pegs that it has in one particular tower.
///
/// It is no member and takes no reference, as g++ then remembers each result in a constant
/// expression and does not work it out again.
constexpr disk_move move_in(classic_tower tower, classic_move move) noexcept {
  return {trusted{}, tower.smaller + move.disk,
          static_cast<peg>(tower.row >> move.shift),  // The cast keeps the lowest byte.
          static_cast<peg>(tower.row >> move.shift >> 8)};
}

}  // namespace cthanoi::detail
