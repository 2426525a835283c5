// Where the disks stand.
#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <string_view>

#include "compilers.hpp"
#include "error.hpp"
#include "integer.hpp"
#include "limits.hpp"
#include "peg.hpp"
#include "puzzle.hpp"
#include "rules.hpp"
#include "valid_puzzle.hpp"

namespace cthanoi {

/// The peg of each disk. Disks on a peg lie in order of size, so every position is a legal one.
/// It is a valid template argument.
class position {
 public:
  constexpr position() = default;

  /// One peg letter a disk, smallest first, in either case: "CCA" has disks 1 and 2 on C.
  CTHANOI_MAY_REFUSE constexpr explicit position(std::string_view letters) {
    if (letters.size() > std::size_t{max_disks}) detail::error::at_most_255_disks_are_supported();
    for (const char letter : letters) detail_pegs[detail_disks++] = detail::peg_of_letter(letter);
  }

  /// All the disks on one peg.
  [[nodiscard]] CTHANOI_MAY_REFUSE static constexpr position tower(int disks, peg on) {
    detail::require_playable({.disks = disks});
    position result;
    result.detail_disks = disks;
    for (int i = 0; i < disks; ++i) result.detail_pegs[i] = on;
    return result;
  }

  [[nodiscard]] constexpr int disks() const noexcept { return detail_disks; }

  [[nodiscard]] CTHANOI_DETAIL_INLINE CTHANOI_MAY_REFUSE constexpr peg peg_of(
      const integer_like auto& disk) const {
    return detail_pegs[slot(disk)];
  }

  /// The smallest disk on a peg, or 0 if the peg is empty.
  [[nodiscard]] constexpr int top(peg on) const noexcept {
    for (int i = 0; i < detail_disks; ++i) {
      if (detail_pegs[i] == on) return i + 1;
    }
    return 0;
  }

  /// How many disks a peg holds.
  [[nodiscard]] constexpr int height(peg on) const noexcept {
    int count = 0;
    for (int i = 0; i < detail_disks; ++i) count += detail_pegs[i] == on ? 1 : 0;
    return count;
  }

  /// Puts a disk on a peg, wherever it was. This edits the position; it is not a move.
  CTHANOI_MAY_REFUSE constexpr void place(const integer_like auto& disk, peg on) {
    detail_pegs[slot(disk)] = on;
  }

  /// By the number of disks, and then as their letters would be sorted.
  constexpr std::strong_ordering operator<=>(const position& other) const noexcept {
    if (detail_disks != other.detail_disks) return detail_disks <=> other.detail_disks;
    int alike = 0;
    while (alike < detail_disks && detail_pegs[alike] == other.detail_pegs[alike]) ++alike;
    return alike == detail_disks ? std::strong_ordering::equal
                                 : detail_pegs[alike] <=> other.detail_pegs[alike];
  }
  constexpr bool operator==(const position&) const = default;

  /// Like the namespace `detail`, these two are not part of the interface. They are public because
  /// a template argument's members must be. Unused pegs stay A, so equal positions are one
  /// argument.
  int detail_disks = 0;
  peg detail_pegs[max_disks]{};

 private:
  /// Where a disk is in `detail_pegs`.
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr int slot(const integer_like auto& disk) const {
    if (!detail::is_between(disk, 1, detail_disks)) detail::error::no_such_disk();
    return static_cast<int>(disk) - 1;
  }
};

namespace detail {

/// The fewest pegs, and at least three, that hold a position.
constexpr int pegs_needed(const position& where) {
  int pegs = 3;
  for (int disk = 1; disk <= where.disks(); ++disk) {
    const int on = index_of(where.peg_of(disk));
    if (on >= pegs) pegs = on + 1;
  }
  return pegs;
}

constexpr int pegs_needed(const position& start, const position& goal) {
  const int for_start = pegs_needed(start);
  const int for_goal = pegs_needed(goal);
  return for_start > for_goal ? for_start : for_goal;
}

/// Refuses a board with too few or too many pegs, or with rules that do not suit it.
CTHANOI_MAY_REFUSE constexpr void require_board(int pegs, const move_rules& rules = {}) {
  require_playable({.disks = 0, .pegs = pegs, .from = peg::a, .to = peg::a, .rules = rules});
}

CTHANOI_MAY_REFUSE constexpr void require_playable(const position& start, const position& goal,
                                                   int pegs, const move_rules& rules = {}) {
  if (start.disks() != goal.disks()) error::start_and_goal_differ_in_number_of_disks();
  require_board(pegs, rules);
  if (pegs_needed(start, goal) > pegs) error::no_such_peg();
}

/// `pegs_needed` for a default template argument, where g++ can crash on a plain call.
template <position Start, position Goal>
constexpr int pegs_for() {
  return pegs_needed(Start, Goal);
}

/// The same tests as `require_playable`, for template arguments: see valid_puzzle.hpp.
template <position Start, position Goal, int Pegs, move_rules Rules>
constexpr bool assert_playable() {
  constexpr bool same_disks = Start.disks() == Goal.disks();
  static_assert(same_disks, "cthanoi: the start and the goal differ in their number of disks");
  if constexpr (same_disks) {
    constexpr bool good_board = assert_playable<puzzle{0, Pegs, peg::a, peg::a, Rules}>();
    constexpr bool good_pegs = pegs_needed(Start, Goal) <= Pegs;
    static_assert(!good_board || good_pegs,
                  "cthanoi: a position names a peg that the puzzle lacks");
    return good_board && good_pegs;
  } else {
    return false;
  }
}

/// The tower on one of a puzzle's pegs. It refuses a puzzle that is not playable.
CTHANOI_MAY_REFUSE constexpr position tower_of(const puzzle& problem, peg on) {
  require_playable(problem);
  return position::tower(problem.disks, on);
}

}  // namespace detail
}  // namespace cthanoi

template <>
struct std::hash<cthanoi::position> {
  std::size_t operator()(const cthanoi::position& where) const noexcept {
    char pegs[cthanoi::max_disks]{};
    for (int i = 0; i < where.disks(); ++i) pegs[i] = static_cast<char>(where.peg_of(i + 1));
    const std::string_view bytes(pegs, static_cast<std::size_t>(where.disks()));
    return std::hash<std::string_view>{}(bytes);
  }
};
