// With no header at all: whatever the library's templates need must come with the module.
#ifdef USE_MODULE
import cthanoi;
#else
#include <cthanoi/print.hpp>
#endif

namespace ct = cthanoi;

static_assert(ct::moves<10>[511].disk == 10 && ct::packed_moves<12, 4>.size() == 81);
static_assert(ct::table_of<ct::puzzle{2}, [](ct::placed_move move) { return move.index; }>[2] == 2);
static_assert(ct::distance_table<ct::puzzle{2, 4}>[ct::position{"AA"}] == 3);
static_assert(ct::verify({.disks = 2}, "A->B A->C B->C") && ct::count_table<9, 4>[9] == 41);
static_assert(ct::verify({.disks = 1}, ct::recursion{[](auto& out, int to) { out(0, to); }, 2}));
static_assert(ct::route(ct::position{"CCA"}, ct::position{"AAC"}).size() == 5);
static_assert(ct::every_row<ct::tabulate<99, [](auto k) { return k; }>,
                            [](auto k, auto row) { return k == row; }>);
static_assert(ct::iterate<[] { return 0; }, [](int& k) { return ++k < 99; }> == 99);
static_assert([] {
  int count = 0;
  static_assert(ct::moves_between<ct::position{"CCA"}, ct::position{"AAC"}>.size() == 5);
  static_assert(ct::move_cost({.disks = 3}, [](ct::disk_move /*move*/) { return 1; }) == 7);
  ct::for_each_move({.disks = 3, .to = ct::peg::b}, [&](ct::disk_move /*move*/) { ++count; });
  return count == 7;
}());
static_assert([] {
  const auto [disks, pegs, from, to, rules] = ct::puzzle{8, 4, ct::peg::a, ct::peg::d};
  return disks == 8 && pegs == 4 && from == ct::peg::a && to == ct::peg::d && !rules.restricts(4);
}());

static_assert(ct::position{"AB"} < ct::position{"BA"});
static_assert(ct::packed_moves<3>.begin() < ct::packed_moves<3>.end());
static_assert(ct::solution({.disks = 3}).end() >= ct::solution({.disks = 3}).begin());

int main() { ct::print(ct::moves<2>, {.end = " "}); }
