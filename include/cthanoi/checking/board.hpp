// The rules of the game.
#pragma once

#include <cstdint>

#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "fault.hpp"

namespace cthanoi::detail {

/// The pegs as linked stacks, on which only legal moves can be played.
///
/// An empty peg shows its base, which is larger than any disk, and a peg that does not exist shows
/// 0, which is smaller. Three comparisons then cover all the rules, which keeps a move cheap for
/// the compiler; `fault_of` finds out afterwards which rule it was.
class board {
 public:
  constexpr board(const position& start, int pegs) : disks_(start.disks()), pegs_(pegs) {
    for (int i = 0; i < pegs; ++i) top_[i] = base;
    for (int disk = disks_; disk > 0; --disk) {
      const int on = index_of(start.peg_of(disk));
      below_[disk] = top_[on];
      top_[on] = static_cast<std::uint16_t>(disk);
    }
  }

  /// Plays the move and returns true if it is legal.
  constexpr bool play(disk_move move) noexcept {
    const auto from = static_cast<std::uint8_t>(move.from), to = static_cast<std::uint8_t>(move.to);
    if (top_[from] != move.disk || top_[to] <= move.disk || move.disk == 0) return false;
    // One statement, as clang's limit counts them.
    return top_[from] = below_[move.disk], below_[move.disk] = top_[to], top_[to] = move.disk, true;
  }

  constexpr bool play(const peg_move& move) noexcept {
    return play({trusted{}, top(move.from), move.from, move.to});
  }

  constexpr bool play(const stated_move& move) noexcept {
    return play({trusted{}, move.has_disk ? move.disk : top(move.from), move.from, move.to});
  }

  /// The disk that a move from this peg would take. No move can take that of an empty peg.
  [[nodiscard]] constexpr std::uint16_t top(peg on) const noexcept {
    return top_[static_cast<std::uint8_t>(on)];
  }

  [[nodiscard]] constexpr fault fault_of(const stated_move& move) const noexcept {
    if (top(move.from) == 0 || top(move.to) == 0) return fault::no_such_peg;
    if (move.has_disk && (move.disk < 1 || move.disk > disks_)) return fault::no_such_disk;
    if (move.from == move.to) return fault::same_peg;
    if (top(move.from) == base) return fault::empty_peg;
    if (move.has_disk && move.disk != top(move.from)) return fault::disk_not_on_top;
    return top(move.to) < top(move.from) ? fault::larger_on_smaller : fault::none;
  }

  [[nodiscard]] constexpr position where() const {
    position result = position::tower(disks_, peg::a);
    for (int i = 0; i < pegs_; ++i) {
      for (int disk = top_[i]; disk != base; disk = below_[disk]) result.place(disk, nth_peg(i));
    }
    return result;
  }

  [[nodiscard]] constexpr int disks() const noexcept { return disks_; }
  [[nodiscard]] constexpr int pegs() const noexcept { return pegs_; }

 private:
  static constexpr std::uint16_t base = max_disks + 1;

  int disks_;
  int pegs_;
  std::uint16_t top_[max_pegs + 1]{};  // Room for every value that a `peg` can hold.
  std::uint16_t below_[max_disks + 1]{};
};

}  // namespace cthanoi::detail
