// How many moves a tower takes on three pegs when some moves are forbidden.
#pragma once

#include <cstdint>

#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "bounded.hpp"

namespace cthanoi::detail {

/// A set of moves among three pegs. The move from i to j is bit 3i + j.
using move_set = std::uint8_t;

constexpr int move_bit(peg from, peg to) noexcept { return 3 * index_of(from) + index_of(to); }

/// What the recursion needs of a puzzle's rules. It refuses those that it cannot keep.
CTHANOI_MAY_REFUSE constexpr move_set forbidden_moves(const puzzle& problem) {
  if (!has_recursion(problem)) error::restricted_moves_on_more_than_3_pegs_need_a_search();
  unsigned forbidden = 0;
  for (int bit = 0; bit < 9; ++bit) {
    const peg from = nth_peg(bit / 3), to = nth_peg(bit % 3);
    if (from != to && !problem.rules.allows(from, to, problem.pegs)) forbidden |= 1U << bit;
  }
  return static_cast<move_set>(forbidden);
}

/// The counts for one height of tower, between every two pegs, as each depends on the others.
template <integer_like T>
class restricted_counts {  // NOLINT(*-reserved-identifier, cert-dcl*): one in its implicit copy
 public:
  constexpr explicit restricted_counts(move_set forbidden) : forbidden_(forbidden) {
    for (bounded<T>& none : moves_) none.fits = true;
  }

  [[nodiscard]] constexpr int disks() const noexcept { return disks_; }
  [[nodiscard]] constexpr const bounded<T>& between(peg from, peg to) const noexcept {
    return moves_[move_bit(from, to)];
  }

  /// With one more disk. It goes straight while the others wait on the spare peg, or else by way
  /// of that peg, while the others go across, back, and across again.
  [[nodiscard]] constexpr restricted_counts next() const {
    restricted_counts more(forbidden_);
    more.disks_ = disks_ + 1;
    for (int bit = 0; bit < 9; ++bit) {
      const int from = bit / 3, to = bit % 3, spare = 3 - from - to;
      if (from == to) continue;
      bounded<T>& sum = more.moves_[bit];
      if ((forbidden_ >> bit & 1) == 0) {
        sum.value = T{1}, sum += moves_[3 * from + spare], sum += moves_[3 * spare + to];
      } else {
        sum.value = T{2}, sum += moves_[bit], sum += moves_[3 * to + from], sum += moves_[bit];
      }
    }
    return more;
  }

 private:
  move_set forbidden_;
  int disks_ = 0;
  bounded<T> moves_[9]{};
};

template <integer_like T>
constexpr bounded<T> count_restricted(int disks, peg from, peg to, move_set forbidden) {
  if (disks > bits<T>) return {};  // Even with no rules it would not fit.
  restricted_counts<T> counts(forbidden);
  while (counts.disks() < disks) counts = counts.next();
  return counts.between(from, to);
}

}  // namespace cthanoi::detail
