// Playing someone's moves by the rules. It includes no solver, so it shares no solver's mistakes.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../vocabulary/move.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "board.hpp"
#include "verdict.hpp"

namespace cthanoi::detail {

/// A game in progress. It stops at the first illegal move, but not at the goal.
class replay {
 public:
  constexpr replay(const position& start, const position& goal, int pegs)
      : board_((require_playable(start, goal, pegs), start), pegs), goal_(goal) {}

  constexpr explicit replay(const puzzle& problem)
      : replay((require_playable(problem), position::tower(problem.disks, problem.from)),
               position::tower(problem.disks, problem.to), problem.pegs) {}

  /// Plays the moves from `next` up to `end`, and returns whether all so far were legal.
  template <class Iterator, class End>
  constexpr bool play(Iterator next, End end) {
    if (!legal_) return false;
    for (; next != end; ++next, ++played_) {
      const auto& move = *next;
      if (!board_.play(move)) {
        illegal_ = as_stated(move);
        return legal_ = false;
      }
    }
    return true;
  }

  [[nodiscard]] constexpr verdict result() const {
    verdict found{.moves_played = played_, .detail{.disks = board_.disks(), .pegs = pegs()}};
    if (!legal_) {
      found.fault = board_.fault_of(illegal_);
      found.detail.move = illegal_;
      found.detail.top_of_from = board_.top(illegal_.from);
      found.detail.top_of_to = board_.top(illegal_.to);
      return found;
    }
    const position now = where();
    for (int disk = 1; disk <= now.disks(); ++disk) {
      if (now.peg_of(disk) == goal_.peg_of(disk)) continue;
      found.fault = fault::unfinished;
      found.detail.move = as_stated(disk_move{disk, now.peg_of(disk), goal_.peg_of(disk)});
    }
    return found;
  }

  /// Where the disks stand after the legal moves.
  [[nodiscard]] constexpr position where() const { return board_.where(); }
  [[nodiscard]] constexpr int disks() const noexcept { return board_.disks(); }
  [[nodiscard]] constexpr int pegs() const noexcept { return board_.pegs(); }

 private:
  board board_;
  position goal_;
  std::uint64_t played_ = 0;
  bool legal_ = true;
  stated_move illegal_{};
};

/// How one kind of input is replayed. Ranges are here; text and Hana sequences add their own.
template <class Moves>
struct source;

template <range_of_moves Moves>
struct source<Moves> {
  static constexpr verdict judge(replay& game, auto& moves) {
    game.play(std::begin(moves), std::end(moves));
    return game.result();
  }
};

/// A range of `disk_move` or `peg_move`, text, or a Hana sequence of `move_c`.
template <class T>
concept list_of_moves =
    requires(replay& game, T& moves) { source<std::remove_cvref_t<T>>::judge(game, moves); };

template <list_of_moves Moves>
constexpr verdict judge(replay game, Moves& moves) {
  return source<std::remove_cvref_t<Moves>>::judge(game, moves);
}

}  // namespace cthanoi::detail
