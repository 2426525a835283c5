// How many moves a tower takes on three pegs when some moves are forbidden.
#pragma once

#include <cstdint>

#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "bounded.hpp"

namespace cthanoi::detail {

/// A set of moves among the first three pegs, with a bit for each.
using move_set = std::uint8_t;

/// The set that has only one move. There is no move from C to C, so eight bits are enough.
constexpr unsigned move_bit(peg from, peg to) noexcept {
  return 1U << (3 * static_cast<int>(from) + static_cast<int>(to));
}

/// The one of the first three pegs that is neither of two different ones. Their indices add up to
/// 0 + 1 + 2.
constexpr peg third_peg(peg one, peg other) noexcept {
  return static_cast<peg>(3 - static_cast<int>(one) - static_cast<int>(other));
}

inline constexpr peg_move moves_among_three_pegs[] = {{peg::a, peg::b}, {peg::a, peg::c},
                                                      {peg::b, peg::a}, {peg::b, peg::c},
                                                      {peg::c, peg::a}, {peg::c, peg::b}};

/// All that the recursion needs to know of a puzzle's rules. It refuses rules that take a search.
CTHANOI_MAY_REFUSE constexpr move_set forbidden_moves(const puzzle& problem) {
  if (!has_recursion(problem)) error::restricted_moves_on_more_than_3_pegs_need_a_search();
  unsigned forbidden = 0;
  for (const auto [from, to] : moves_among_three_pegs) {
    if (!problem.rules.allows(from, to, problem.pegs)) forbidden |= move_bit(from, to);
  }
  return static_cast<move_set>(forbidden);
}

/// How many moves a tower of one height takes, from every peg to every other. Under rules these
/// differ, and each count for the next height depends on several of them. It starts with no disks.
template <integer_like T>
class restricted_counts {
 public:
  constexpr explicit restricted_counts(move_set forbidden) : forbidden_(forbidden) {}

  [[nodiscard]] constexpr int disks() const noexcept { return disks_; }
  [[nodiscard]] constexpr const bounded<T>& between(peg from, peg to) const noexcept {
    return moves_[static_cast<int>(from)][static_cast<int>(to)];
  }

  /// The counts for a tower with one more disk at the bottom.
  [[nodiscard]] constexpr restricted_counts next() const {
    restricted_counts taller(forbidden_);
    taller.disks_ = disks_ + 1;
    for (int from = 0; from < 3; ++from) {
      for (int to = 0; to < 3; ++to) {
        if (from != to) taller.moves_[from][to] = with_one_more_disk(from, to);
      }
    }
    return taller;
  }

 private:
  /// No minimum is needed. Amir Sapir proved that it is always shortest to go straight if the rules
  /// allow it ("The Tower of Hanoi with forbidden moves", The Computer Journal 47, 2004). If they
  /// do not, they must allow both moves of the detour, since a valid puzzle's pegs all connect.
  [[nodiscard]] constexpr bounded<T> with_one_more_disk(int from, int to) const {
    if ((forbidden_ & move_bit(static_cast<peg>(from), static_cast<peg>(to))) == 0) {
      // The new disk goes straight, while the others wait on the spare peg.
      const int spare = 3 - from - to;
      bounded<T> total{T{1}};
      total += moves_[from][spare];
      total += moves_[spare][to];
      return total;
    }
    // It goes by way of the spare peg, in two moves. The others go across, back, and across again.
    bounded<T> total{T{2}};
    total += moves_[from][to];
    total += moves_[to][from];
    total += moves_[from][to];
    return total;
  }

  move_set forbidden_;
  int disks_ = 0;
  bounded<T> moves_[3][3]{};
};

template <integer_like T>
constexpr bounded<T> count_restricted(int disks, peg from, peg to, move_set forbidden) {
  if (disks > bits<T>) return {.fits = false};  // Even with no rules it would not fit.
  restricted_counts<T> counts(forbidden);
  while (counts.disks() < disks) counts = counts.next();
  return counts.between(from, to);
}

}  // namespace cthanoi::detail
