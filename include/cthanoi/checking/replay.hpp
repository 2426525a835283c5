// Judging someone's list by playing it. It includes no solver, so it shares no solver's mistakes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../adapting/any_move.hpp"
#include "../playing/game.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/stated_move.hpp"
#include "../vocabulary/verdict.hpp"
#include "packed_position.hpp"

namespace cthanoi::detail {

/// A game whose moves are counted. It stops at the first illegal move, but not at the goal.
struct replay {
  game board;
  std::uint64_t played = 0;
  bool legal = true;
  stated_move illegal{};  // The move that stopped it.

  /// Plays the moves from `next` up to `end`, and returns whether all so far were legal.
  template <class Iterator, class End>
  CTHANOI_MAY_REFUSE constexpr bool play([[maybe_unused]] Iterator next, [[maybe_unused]] End end) {
    if constexpr (assert_move<std::remove_cvref_t<decltype(*next)>>()) {
      if (!legal) return false;
      std::uint64_t count = played;  // A local costs the compiler less than a member.
      for (; next != end; ++next, ++count) {
        const auto& move = *next;
        if (board.play(move) != fault::none) {
          legal = false;
          illegal = detail::as_stated(move);
          break;
        }
      }
      played = count;
    }
    return legal;
  }

  [[nodiscard]] constexpr std::uint16_t top_of(peg which) const { return board.top(which); }

  // The next four are for those who skip stretches, as in stretch.hpp. Each takes time only for the
  // disks that it is about.

  [[nodiscard]] constexpr packed_position packed() const {
    packed_position all = packed_position::for_pegs(board.pegs());
    copy_to(all, static_cast<unsigned>(board.goal().disks()));
    return all;
  }

  /// Brings a copy of the board up to date for disks 1 to `largest`.
  constexpr void copy_to(packed_position& copy, unsigned largest) const {
    for (int on = 0; on < board.pegs_; ++on) {
      for (unsigned disk = board.top_[on]; disk <= largest; disk = board.below_[disk])
        copy.shift(disk, copy.peg_of(disk), static_cast<peg>(on));
    }
  }

  /// Lifts disks 1 to `largest` off the board, and lays them where they stand in a position.
  constexpr void restack(const packed_position& wanted, unsigned largest) {
    for (int on = 0; on < board.pegs_; ++on) {
      while (board.top_[on] <= largest) board.top_[on] = board.below_[board.top_[on]];
    }
    for (unsigned disk = largest; disk > 0; --disk) board.lay(disk, wanted.peg_of(disk));
  }

  /// As `play`, but it returns the largest disk that those moves move, or 0. The moves of an array
  /// can be counted afterwards and read again, so its loop costs a compiler less.
  template <class Move>
  CTHANOI_MAY_REFUSE constexpr unsigned reach_of_playing(const Move* begin, const Move* end) {
    if (!legal) return 0;
    board.largest_moved_ = 0;
    const Move* next = begin;
    while (next != end && board.play(*next) == fault::none) ++next;
    played += static_cast<std::size_t>(next - begin);
    play(next, end);  // It stops at once, and notes the illegal move if there is one.
    return board.largest_moved_;
  }

  [[nodiscard]] constexpr verdict result() const {
    verdict found{.moves_played = played,
                  .detail{.disks = board.goal().disks(), .pegs = board.pegs()}};
    if (!legal) {
      found.fault = board.check(illegal);
      found.detail.move = illegal;
      found.detail.top_of_from = board.top(illegal.from);
      found.detail.top_of_to = board.top(illegal.to);
    } else if (const disk_move needed = largest_misplaced(); needed.disk != 0) {
      found.fault = fault::unfinished;
      found.detail.move = as_stated(needed);
    }
    return found;
  }

 private:
  /// The largest disk that is not at its goal, where it is, and that goal. If none, it is disk 0.
  [[nodiscard]] constexpr disk_move largest_misplaced() const {
    const position now = board.where();
    const position& goal = board.goal();
    for (int disk = now.disks(); disk > 0; --disk) {
      if (now.peg_of(disk) != goal.peg_of(disk)) return {disk, now.peg_of(disk), goal.peg_of(disk)};
    }
    return {};
  }
};

}  // namespace cthanoi::detail
