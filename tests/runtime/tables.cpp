// What a running program finds in the tables. Worth running on a big-endian machine too.
#include <vector>

#include "../oracles.hpp"
#include "catch.hpp"

namespace {

bool follows_the_recursion(int disks, const auto& table) {
  auto next = table.begin();
  bool same = true;
  oracle::recurse(disks, ct::peg::a, ct::peg::c, ct::peg::b, [&](ct::disk_move move) {
    same = same && next != table.end() && *next++ == move;
  });
  return same && next == table.end();
}

// It is not constexpr. If it were, g++ would try to work out each comparison as it compiles, which
// is slow, and a running program might never read the table.
bool follows_the_solution(const ct::puzzle& problem, const auto& table) {
  return oracle::same_moves(table, ct::solution(problem));
}

}  // namespace

TEST_CASE("three-peg tables hold the plain recursion's moves") {
  CHECK(follows_the_recursion(5, ct::moves<5>));
  CHECK(follows_the_recursion(5, ct::packed_moves<5>));
  CHECK(follows_the_recursion(15, ct::moves<15>));
  CHECK(follows_the_recursion(21, ct::packed_moves<21>));
  CHECK(follows_the_recursion(21, ct::solution({.disks = 21})));
  CHECK(follows_the_recursion(20, ct::solution_of<ct::puzzle{.disks = 20}>));
  CHECK_FALSE(follows_the_recursion(6, ct::moves<5>));
}

TEST_CASE("tables on more pegs hold the lazy sequence, in codes of each width") {
  CHECK(follows_the_solution({.disks = 64, .pegs = 4}, ct::moves<64, 4>));
  CHECK(follows_the_solution({.disks = 80, .pegs = 4}, ct::packed_moves<80, 4>));
  CHECK(follows_the_solution({.disks = 15, .pegs = 4}, ct::packed_moves<15, 4>));
  CHECK(follows_the_solution({.disks = 49, .pegs = 5}, ct::packed_moves<49, 5>));
  CHECK(follows_the_solution({.disks = 70, .pegs = 40}, ct::packed_moves<70, 40>));
  CHECK(follows_the_solution({.disks = 49, .pegs = 5}, ct::solution_of<ct::puzzle{49, 5}>));
  CHECK_FALSE(follows_the_solution({.disks = 15, .pegs = 5}, ct::packed_moves<15, 4>));
}

TEST_CASE("a packed table refuses an index outside it") {
  CHECK(ct::packed_moves<3>[6] == ct::moves<3>[6]);
  CHECK_THROWS_AS(ct::packed_moves<3>[7], ct::hanoi_error);
  CHECK_THROWS_AS(ct::packed_moves<3>[-1], ct::hanoi_error);
  CHECK_THROWS_AS(ct::packed_moves<0>.front(), ct::hanoi_error);
}
