// The one choice in a shortest way between two positions on three pegs.
//
// Disks that are larger than the largest misplaced disk never move. That disk *crosses* from its
// start to its goal in one of two ways, and the choice forces all the other moves:
//
//   Once.   Gather the smaller disks on the spare peg, move it, and scatter them to their goals.
//   Twice.  Gather them on its goal, move it to the spare peg, carry them to its start, move it to
//           its goal, and scatter them.
//
// From CCA to AAC, twice takes 5 moves and once takes 7.
#pragma once

#include "../counting/restricted.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"

namespace cthanoi::detail {

struct crossing {
  int disk;  // 0 if none is misplaced.
  bool twice;
};

/// Gives the binary digits of how many moves it takes to gather disks into a tower. There is a
/// digit for each disk, from the largest down. To scatter a tower takes as many moves, as it is the
/// reverse.
struct gathering {
  peg target;

  /// A disk that is on the target stays there, and its digit is 0. Otherwise the smaller disks must
  /// first be gathered on the third peg. Then disk n moves and they follow as a tower, which
  /// together is 2^(n - 1) moves: a digit of 1.
  constexpr int next_digit(peg disk_is_on) noexcept {
    if (disk_is_on == target) return 0;
    target = third_peg(disk_is_on, target);
    return 1;
  }
};

/// Whether it is shorter for `disk`, the largest that is misplaced, to cross twice.
///
/// With n smaller disks, the two ways take this many moves:
///
///     once    gather_once  + 1 + scatter_once
///     twice   gather_twice + 1 + (2^n - 1) + 1 + scatter_twice
///
/// Leave out the crossings themselves, which are the three lone 1s, and take the difference:
///
///     saved = (gather_once + scatter_once) - (gather_twice + (2^n - 1) + scatter_twice)
///
/// Twice is shorter if `saved` is more than 1, which is what its extra crossing costs. On a tie the
/// disk crosses once.
///
/// Each term has n binary digits, and n may be 254. But `saved` can be built from the highest digit
/// down, as any number is read: double it, and add the next digits. That stops as soon as the
/// answer is certain.
CTHANOI_DETAIL_INLINE constexpr bool twice_is_shorter(const position& start, const position& goal,
                                                      int disk) {
  const peg from = start.peg_of(disk);
  const peg to = goal.peg_of(disk);
  const peg spare = third_peg(from, to);
  gathering gather_once{spare};
  gathering scatter_once{spare};
  gathering gather_twice{to};
  gathering scatter_twice{from};

  // Each round doubles it and adds from -3 to 1. So once it is -1 or less it stays so, and likewise
  // once it is 3 or more.
  int saved = 0;
  for (int smaller = disk - 1; smaller > 0 && saved > -1 && saved < 3; --smaller) {
    const peg starts_on = start.peg_of(smaller);
    const peg ends_on = goal.peg_of(smaller);
    const int once = gather_once.next_digit(starts_on) + scatter_once.next_digit(ends_on);
    const int twice = gather_twice.next_digit(starts_on) + scatter_twice.next_digit(ends_on);
    const int tower_digit = 1;  // Every digit of 2^n - 1 is 1.
    saved = 2 * saved + once - (twice + tower_digit);
  }
  return saved > 1;
}

CTHANOI_DETAIL_INLINE constexpr crossing shortest_crossing(const position& start,
                                                           const position& goal) {
  if (pegs_needed(start, goal) > 3) error::routes_take_3_pegs_only();
  if (start.disks() != goal.disks()) error::start_and_goal_differ_in_number_of_disks();
  int disk = start.disks();
  while (disk > 0 && start.peg_of(disk) == goal.peg_of(disk)) --disk;
  return {.disk = disk, .twice = disk > 0 && twice_is_shorter(start, goal, disk)};
}

}  // namespace cthanoi::detail
