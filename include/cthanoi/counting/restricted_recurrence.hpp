// The fewest moves on three pegs under rules, found a second way. Tables under rules are checked
// against it, so it shares no code with restricted.hpp and asks the rules for itself.
#pragma once

#include <cstdint>

#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"

namespace cthanoi::detail {

/// For each further disk it tries both ways, straight and by the spare peg, and keeps the shorter
/// of those that the rules allow. No count may pass 64 bits, so it takes up to 40 disks.
constexpr std::uint64_t fewest_moves_under_rules(const puzzle& problem) {
  bool allowed[3][3]{};
  for (int from = 0; from < 3; ++from) {
    for (int to = 0; to < 3; ++to)
      allowed[from][to] = problem.rules.allows(nth_peg(from), nth_peg(to), 3);
  }

  struct counts {
    std::uint64_t moves[3][3];  // By source and by target.
  };
  counts tower{};
  for (int disks = 1; disks <= problem.disks; ++disks) {
    const counts above = tower;
    for (int from = 0; from < 3; ++from) {
      for (int to = 0; to < 3; ++to) {
        if (from == to) continue;
        const int spare = 3 - from - to;
        const std::uint64_t straight = above.moves[from][spare] + 1 + above.moves[spare][to];
        const std::uint64_t detour = 2 * above.moves[from][to] + above.moves[to][from] + 2;
        const bool detour_wins =
            !allowed[from][to] || (allowed[from][spare] && allowed[spare][to] && detour < straight);
        tower.moves[from][to] = detour_wins ? detour : straight;
      }
    }
  }
  return tower.moves[index_of(problem.from)][index_of(problem.to)];
}

}  // namespace cthanoi::detail
