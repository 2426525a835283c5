// Lazy solutions where an int may have 16 bits, against a plain recursion and published numbers.
#include <cstddef>
#include <cstdint>

#include "../oracles.hpp"

using ct::peg;

namespace {

volatile std::size_t zero = 0;  // So that the work is left to the running program.

bool follows_the_recursion() {
  std::size_t k = zero;
  bool same = true;
  oracle::recurse(9, peg::a, peg::c, peg::b, [&](ct::disk_move move) {
    same = same && ct::solution_of<ct::puzzle{.disks = 9}>[k++] == move;
  });
  return same;
}

/// The middle move takes the largest disk from the first peg to the last.
template <ct::puzzle P>
bool has_its_middle(std::uint64_t length) {
  const ct::disk_move middle = ct::solution_of<P>[length / 2 + zero];
  return ct::solution_of<P>.size() == length && middle == ct::disk_move{P.disks, P.from, P.to};
}

bool goes_only_next_door() {
  int moves = 0;
  for (const ct::disk_move move :
       ct::solution_of<ct::puzzle{.disks = 5, .rules = ct::move_rules::adjacent}>) {
    if (move.from != peg::b && move.to != peg::b) return false;
    ++moves;
  }
  return moves == 242;
}

}  // namespace

int main() {
  const bool all_right = follows_the_recursion() && goes_only_next_door() &&
                         has_its_middle<ct::puzzle{.disks = 16}>(65'535) &&
                         has_its_middle<ct::puzzle{.disks = 20}>(1'048'575) &&
                         has_its_middle<ct::puzzle{.disks = 40}>(1'099'511'627'775) &&
                         has_its_middle<ct::puzzle{.disks = 28, .pegs = 4}>(769) &&
                         has_its_middle<ct::puzzle{.disks = 12, .pegs = 5}>(47);
  return all_right ? 0 : 1;
}
