// The rules of the game, one move at a time. Every list is judged by playing it here.
#pragma once

#include <concepts>
#include <cstdint>

#include "../adapting/any_move.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/move_range.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/rules.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "legal_moves.hpp"

namespace cthanoi {
namespace detail {

struct replay;

}  // namespace detail

/// A board on which only legal moves can be played, and a goal.
class game {
 public:
  CTHANOI_MAY_REFUSE constexpr game(const position& start, const position& goal, int pegs,
                                    const move_rules& rules = {})
      : goal_(goal), pegs_(pegs), rules_(rules) {
    detail::require_playable(start, goal, pegs, rules);
    if (rules.restricts(pegs)) checked_in_full_ = base;
    for (int i = 0; i < pegs; ++i) top_[i] = base;
    for (int disk = start.disks(); disk > 0; --disk) {
      const int on = detail::index_of(start.peg_of(disk));
      below_[disk] = top_[on];
      top_[on] = static_cast<std::uint16_t>(disk);
    }
  }

  /// On three pegs, or on as many as the two positions name.
  CTHANOI_MAY_REFUSE constexpr game(const position& start, const position& goal)
      : game(start, goal, detail::pegs_needed(start, goal)) {}

  CTHANOI_MAY_REFUSE constexpr explicit game(const puzzle& problem)
      : game((detail::require_playable(problem), position::tower(problem.disks, problem.from)),
             position::tower(problem.disks, problem.to), problem.pegs, problem.rules) {}

  /// The first rule that a move would break, or `fault::none`.
  template <class Move = peg_move>  // That it is `move_like` is asserted, for a plainer error.
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr fault check(const Move& given) const {
    if constexpr (detail::assert_move<Move>()) {
      const detail::stated_move move = detail::as_stated(given);
      if (top(move.from) == 0 || top(move.to) == 0) return fault::no_such_peg;
      if (move.has_disk && (move.disk < 1 || move.disk > static_cast<unsigned>(goal_.disks())))
        return fault::no_such_disk;
      if (move.from == move.to) return fault::same_peg;
      if (top(move.from) == base) return fault::empty_peg;
      if (move.has_disk && move.disk != top(move.from)) return fault::disk_not_on_top;
      if (top(move.to) < top(move.from)) return fault::larger_on_smaller;
      if (!rules_.allows(move.from, move.to, pegs_)) return fault::forbidden_move;
    }
    return fault::none;
  }
  [[nodiscard]] constexpr fault check(disk_move move) const { return check<disk_move>(move); }

  /// The same, and plays the move if it is legal.
  constexpr fault play(disk_move move) {
    const auto from = static_cast<std::uint8_t>(move.from), to = static_cast<std::uint8_t>(move.to);
    if (top_[from] != move.disk || top_[to] <= move.disk || move.disk <= checked_in_full_) {
      if (const fault why = check(move); why != fault::none) return why;
    }
    // One statement, as clang's limit counts them.
    return top_[from] = below_[move.disk], below_[move.disk] = top_[to], top_[to] = move.disk,
           fault::none;
  }

  constexpr fault play(const peg_move& move) {
    return play({detail::trusted{}, top(move.from), move.from, move.to}) == fault::none
               ? fault::none
               : check(move);
  }

  template <std::same_as<detail::stated_move> Move>
  constexpr fault play(const Move& move) {
    return play({detail::trusted{}, move.has_disk ? move.disk : top(move.from), move.from,
                 move.to}) == fault::none
               ? fault::none
               : check(move);
  }

  template <class Move>
  CTHANOI_MAY_REFUSE constexpr fault play(const Move& move) {
    if constexpr (detail::assert_move<Move>()) return play(detail::as_stated(move));
    return fault::none;
  }

  [[nodiscard]] constexpr position where() const {
    position result = goal_;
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
  [[nodiscard]] constexpr const position& goal() const noexcept { return goal_; }
  [[nodiscard]] constexpr int pegs() const noexcept { return pegs_; }
  [[nodiscard]] constexpr const move_rules& rules() const noexcept { return rules_; }

 private:
  friend detail::replay;

  // The pegs are linked stacks. An empty peg shows its base, which is larger than any disk, and a
  // peg that does not exist shows 0, which is smaller. Three comparisons in `play` then cover all
  // the usual rules, which keeps a move cheap for the compiler.
  static constexpr std::uint16_t base = max_disks + 1;

  [[nodiscard]] constexpr std::uint16_t top(peg on) const noexcept {
    return top_[static_cast<std::uint8_t>(on)];
  }

  position goal_;
  int pegs_;
  move_rules rules_;
  std::uint16_t checked_in_full_ = 0;  // Disks up to this: 0, which is none, or under rules all.
  std::uint16_t top_[max_pegs + 1]{};  // Room for every value that a `peg` can hold.
  std::uint16_t below_[max_disks + 1]{};
};

}  // namespace cthanoi
