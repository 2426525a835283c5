// Lazy solutions where an int may have 16 bits, against a plain recursion and published numbers.
#include <cstddef>
#include <cstdint>
#include <cthanoi/tables.hpp>

namespace ct = cthanoi;
using ct::peg;

namespace {

volatile std::size_t zero = 0;  // So that the work is left to the running program.

constexpr const auto& nine = ct::solution_of<ct::puzzle{.disks = 9}>;

bool follows_the_recursion(int disks, peg from, peg to, peg spare, std::size_t& k) {
  if (disks == 0) return true;
  if (!follows_the_recursion(disks - 1, from, spare, to, k)) return false;
  if (nine[k++] != ct::disk_move{disks, from, to}) return false;
  return follows_the_recursion(disks - 1, spare, to, from, k);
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
  std::size_t k = zero;
  const bool all_right = follows_the_recursion(9, peg::a, peg::c, peg::b, k) &&
                         goes_only_next_door() && has_its_middle<ct::puzzle{.disks = 16}>(65'535) &&
                         has_its_middle<ct::puzzle{.disks = 20}>(1'048'575) &&
                         has_its_middle<ct::puzzle{.disks = 40}>(1'099'511'627'775) &&
                         has_its_middle<ct::puzzle{.disks = 28, .pegs = 4}>(769) &&
                         has_its_middle<ct::puzzle{.disks = 12, .pegs = 5}>(47);
  return all_right ? 0 : 1;
}
