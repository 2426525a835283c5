// The game, one move at a time. Every list is judged by playing it here.
#pragma once

#include <concepts>
#include <cstdint>

#include "../adapting/any_move.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/move_range.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/rules.hpp"
#include "../vocabulary/stated_move.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "legal_moves.hpp"

namespace cthanoi {
namespace detail {

struct replay;

}  // namespace detail

/// A board on which only legal moves can be played, and a goal.
class game {
  // What a peg shows in place of a top disk. An empty peg shows its base, which is larger than any
  // disk. A peg that does not exist shows a number that is smaller than any.
  static constexpr std::uint16_t base = max_disks + 1;
  static constexpr std::uint16_t missing = 0;

 public:
  CTHANOI_MAY_REFUSE constexpr game(const position& start, const position& goal, int pegs,
                                    const move_rules& rules = {})
      : goal_(goal), pegs_(pegs), rules_(rules) {
    detail::require_playable(start, goal, pegs, rules);
    if (rules.restricts(pegs)) check_in_full_up_to_ = max_disks;
    for (int i = 0; i < pegs; ++i) top_[i] = base;
    for (auto disk = static_cast<unsigned>(start.disks()); disk > 0; --disk)
      lay(disk, start.peg_of(disk));
  }

  /// On three pegs, or on as many as the two positions name.
  CTHANOI_MAY_REFUSE constexpr game(const position& start, const position& goal)
      : game(start, goal, detail::pegs_needed(start, goal)) {}

  CTHANOI_MAY_REFUSE constexpr explicit game(const puzzle& problem)
      : game(detail::tower_of(problem, problem.from), detail::tower_of(problem, problem.to),
             problem.pegs, problem.rules) {}

  /// The first thing that is wrong with a move, or `fault::none`. It takes anyone's kind of move,
  /// and `{from, to}` in braces is a `peg_move`.
  template <class Move = peg_move>
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr fault check(const Move& given) const {
    if constexpr (detail::assert_move<Move>()) {
      const detail::stated_move move = detail::as_stated(given);
      const std::uint16_t moving = top(move.from);
      const std::uint16_t under = top(move.to);
      const auto disks = static_cast<unsigned>(goal_.disks());

      if (moving == missing || under == missing) return fault::no_such_peg;
      if (move.has_disk && (move.disk < 1 || move.disk > disks)) return fault::no_such_disk;
      if (move.from == move.to) return fault::same_peg;
      if (moving == base) return fault::empty_peg;
      if (move.has_disk && move.disk != moving) return fault::disk_not_on_top;
      if (under < moving) return fault::larger_on_smaller;
      if (!rules_.allows(move.from, move.to, pegs_)) return fault::forbidden_move;
    }
    return fault::none;
  }

  /// For `{disk, from, to}` in braces.
  [[nodiscard]] constexpr fault check(disk_move move) const { return check<disk_move>(move); }

  /// The same as `check`, and it plays the move if that is legal.
  ///
  /// Every list is judged through here, so it is written to cost a constant expression little. A
  /// move is legal, with no need for the whole `check`, if it passes four quick tests:
  ///
  ///  1. Its disk is on top of its source.
  ///  2. Its target shows something larger. So the target exists, and is another peg. And the disk
  ///     is no `base`, as nothing is larger than that.
  ///  3. Its disk is not among those that are always checked in full.
  ///  4. Its disk is no larger than one that has moved before. This test only keeps track of the
  ///     largest, which a replay needs in order to skip moves, and costs less than a statement
  ///     would.
  ///
  /// If any of them fails, the whole `check` decides. The third test has two uses, which saves a
  /// comparison. Disk 0 is always checked in full, as it would pass for the top of a `missing` peg.
  /// And under rules, every disk is.
  ///
  /// `side_effect` is a cast to `void`, which makes the last three steps one statement.
  constexpr fault play(disk_move move) {
    const auto from = static_cast<std::uint8_t>(move.from), to = static_cast<std::uint8_t>(move.to);
    if (top_[from] != move.disk || top_[to] <= move.disk || move.disk <= check_in_full_up_to_ ||
        move.disk > largest_moved_) {
      if (const fault why = check(move); why != fault::none) return why;
      if (largest_moved_ < move.disk) largest_moved_ = static_cast<std::uint8_t>(move.disk);
    }
    return detail::side_effect(top_[from] = below_[move.disk]),  // Lift the disk off its source,
           detail::side_effect(below_[move.disk] = top_[to]),    // lay it on the target's top,
           detail::side_effect(top_[to] = move.disk),            // and make it the new top.
           fault::none;
  }

  // A move that states no disk is played with whichever is on top. If that fails, the fault is
  // found from the move as it was given, so that a disk which the user did not state is never
  // blamed.

  constexpr fault play(const peg_move& move) {
    return play(disk_move{detail::trusted{}, top(move.from), move.from, move.to}) == fault::none
               ? fault::none
               : check(move);
  }

  /// It is a template so that a user's `{from, to}` in braces never comes here.
  template <std::same_as<detail::stated_move> Move>
  constexpr fault play(const Move& move) {
    return play(disk_move{detail::trusted{}, move.has_disk ? move.disk : top(move.from), move.from,
                          move.to}) == fault::none
               ? fault::none
               : check(move);
  }

  /// Anyone's kind of move. It becomes a `stated_move`, which the overload just above takes.
  template <class Move>
  CTHANOI_MAY_REFUSE constexpr fault play(const Move& move) {
    if constexpr (detail::assert_move<Move>()) return play(detail::as_stated(move));
    return fault::none;
  }

  /// Takes back a move that could have been the last one, even if the rules forbid its reverse.
  /// Otherwise it changes nothing, and gives the fault of that reverse, or `forbidden_move` if the
  /// rules forbid the move itself.
  template <class Move = peg_move>
  CTHANOI_MAY_REFUSE constexpr fault undo(const Move& given) {
    if constexpr (detail::assert_move<Move>()) {
      const detail::stated_move move = detail::as_stated(given);
      const detail::stated_move back{{move.to, move.from}, move.has_disk, move.disk};
      const fault why = check(back);  // It finds a forbidden move only if nothing else is wrong.
      if (why != fault::none && why != fault::forbidden_move) return why;
      if (!rules_.allows(move.from, move.to, pegs_)) return fault::forbidden_move;

      const std::uint16_t disk = top(back.from);
      top_[detail::index_of(back.from)] = below_[disk];
      lay(disk, back.to);
    }
    return fault::none;
  }

  /// For `{disk, from, to}` in braces.
  constexpr fault undo(disk_move move) { return undo<disk_move>(move); }

  [[nodiscard]] constexpr position where() const {
    position result = goal_;  // It has the right number of disks, and each is placed anew.
    for (int i = 0; i < pegs_; ++i) {
      for (unsigned disk = top_[i]; disk != base; disk = below_[disk])
        result.place(disk, nth_peg(i));
    }
    return result;
  }

  /// The moves that are legal now, by disk and then by target. Later play does not change the
  /// range.
  [[nodiscard]] constexpr detail::move_range<detail::legal_move_cursor> legal_moves() const {
    return detail::move_range(detail::legal_move_cursor{where(), pegs_, rules_});
  }

  [[nodiscard]] constexpr bool solved() const { return where() == goal_; }
  [[nodiscard]] constexpr const position& goal() const noexcept CTHANOI_DETAIL_LIFETIME_BOUND {
    return goal_;
  }
  [[nodiscard]] constexpr int pegs() const noexcept { return pegs_; }
  [[nodiscard]] constexpr const move_rules& rules() const noexcept CTHANOI_DETAIL_LIFETIME_BOUND {
    return rules_;
  }

 private:
  friend detail::replay;  // It names top disks in a verdict, and skips moves that it knows.

  [[nodiscard]] constexpr std::uint16_t top(peg on) const noexcept {
    return top_[static_cast<std::uint8_t>(on)];
  }

  /// Puts a disk that is on no peg on top of one.
  constexpr void lay(unsigned disk, peg on) noexcept {
    below_[disk] = top_[static_cast<std::uint8_t>(on)];
    top_[static_cast<std::uint8_t>(on)] = static_cast<std::uint16_t>(disk);
  }

  position goal_;
  int pegs_;
  move_rules rules_;

  // Each is the number of a disk. See `play`.
  std::uint8_t check_in_full_up_to_ = 0;
  std::uint8_t largest_moved_ = 0;

  // Each peg is a linked list, from its top disk down to its base.
  std::uint16_t top_[max_pegs + 1]{};     // For every value of a `peg`. The unused stay `missing`.
  std::uint16_t below_[max_disks + 1]{};  // For each disk.
};

}  // namespace cthanoi
