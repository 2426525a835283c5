#include <string_view>

#include "../oracles.hpp"

using ct::disk_move, ct::fault, ct::peg_move, ct::position, ct::verify;
using enum ct::peg;

constexpr bool is(const ct::verdict& found, fault why, std::uint64_t played,
                  std::string_view text) {
  return found.fault == why && found.moves_played == played && found.message() == text &&
         static_cast<bool>(found) == (why == fault::none);
}

constexpr ct::verdict second_move(disk_move move) {
  return verify({.disks = 3}, std::array{disk_move{1, a, c}, move, disk_move{1, c, a}});
}

static_assert(is(verify({.disks = 3}, ct::moves<3>), fault::none, 7, "Solved in 7 moves."));
static_assert(is(second_move({2, a, d}), fault::no_such_peg, 1,
                 "Move 2 names a peg that does not exist, as the pegs are A to C."));
static_assert(is(second_move({4, a, b}), fault::no_such_disk, 1,
                 "Move 2 names a disk that does not exist, as the puzzle has 3 disks, numbered "
                 "from 1."));
static_assert(is(second_move({1, c, c}), fault::same_peg, 1,
                 "Move 2 goes from peg C to the same peg."));
static_assert(is(second_move({2, b, a}), fault::empty_peg, 1,
                 "Move 2 takes from peg B, which is empty."));
static_assert(is(second_move({3, a, b}), fault::disk_not_on_top, 1,
                 "Move 2 takes disk 3 from peg A, but the top disk there is disk 2."));
static_assert(is(second_move({2, a, c}), fault::larger_on_smaller, 1,
                 "Move 2 puts disk 2 on the smaller disk 1 on peg C."));
static_assert(is(second_move({2, a, b}), fault::unfinished, 3,
                 "After 3 moves the puzzle is unfinished: disk 3 is on peg A, not on peg C."));
static_assert(is(ct::verify_shortest({.disks = 1}, "A->B B->C"), fault::too_long, 2,
                 "Solved in 2 moves, but it can be done in 1."));
static_assert(is(verify({.disks = 2}, "A->B\nA->\n"), fault::unreadable, 1,
                 "The text is unreadable after 1 move: a line beside the list could be a "
                 "move, but does not fit its pattern (line 2: \"A->\")."));

// Disk 0 on a peg that does not exist must not pass for the top of that peg.
static_assert(second_move({0, d, b}).fault == fault::no_such_peg);
static_assert(second_move({0, a, b}).fault == fault::no_such_disk);
static_assert(second_move({2, a, static_cast<ct::peg>(255)}).fault == fault::no_such_peg);

constexpr peg_move by_pegs[] = {{a, b}, {a, c}, {b, c}};
static_assert(ct::verify_shortest({.disks = 2}, by_pegs));
static_assert(verify({.disks = 1}, by_pegs).fault == fault::empty_peg);
static_assert(verify({.disks = 2}, std::array{peg_move{d, a}}).fault == fault::no_such_peg);

static_assert(verify({.disks = 1}, "B->C") == verify({.disks = 1}, "\nB C"));

// A replay goes on past the goal.
static_assert(verify({.disks = 1}, "A->C C->B").fault == fault::unfinished);
static_assert(verify({.disks = 1}, "A->C C->B B->C").moves_played == 3);
static_assert(verify({.disks = 0}, "") && verify({.disks = 9, .to = a}, ""));

// A shortest solution that is not the library's.
static_assert(ct::verify_shortest({.disks = 3, .pegs = 4}, "A->C A->B A->D B->D C->D"));
static_assert(verify(position{"DA"}, position{"DE"}, "A->E"));
static_assert(verify(position{"A"}, position{"B"}, "A->D D->B", 4));
static_assert(verify(position{"A"}, position{"B"}, "A->C C->D D->B").fault == fault::no_such_peg);
static_assert(is(ct::verify_shortest(position{"CCA"}, position{"AAC"}, "C->A"), fault::unfinished,
                 1, "After 1 move the puzzle is unfinished: disk 3 is on peg A, not on peg C."));
static_assert(ct::verify_shortest(position{"CCA"}, position{"AAC"},
                                  "C->A C->B A->B A->C B->C B->A C->A")
                  .fault == fault::too_long);

constexpr auto recorded = [] {
  ct::recorder<7> out;
  oracle::recurse(3, a, c, b, [&](disk_move move) { out(move.disk, move.from, move.to); });
  return out;
}();
static_assert(ct::holds<ct::verify_shortest({.disks = 3}, recorded)>{});
static_assert(recorded.size() == 7 && *recorded.begin() == peg_move{a, c});

constexpr ct::verdict record(auto... move) {
  ct::recorder<1> out;
  out(move...);
  return verify({.disks = 1}, out);
}
static_assert(record('A', 'C') && record('a', 'c') && record(a, c) && record(1, 'A', 'C'));
static_assert(record(0, 'A', 'C').fault == fault::no_such_disk);

// An initialiser that leaves moves out gives a verdict, not a compiler error.
constexpr std::array<disk_move, 3> half_written{{{1, a, b}}};
constexpr std::array<peg_move, 3> half_written_by_pegs{{{a, b}}};
static_assert(verify({.disks = 2}, half_written).fault == fault::no_such_disk);
static_assert(ct::verified<ct::puzzle{.disks = 2}, half_written_by_pegs>.fault == fault::same_peg);

constexpr std::array<peg_move, 0> nothing{};
static_assert(ct::verified<ct::puzzle{.disks = 0}, nothing>);
static_assert(ct::verified<ct::puzzle{.disks = 2}, by_pegs>);
static_assert(ct::verified<ct::puzzle{.disks = 3}, recorded>);
static_assert(ct::verified<ct::puzzle{.disks = 12}, ct::packed_moves<12>>.moves_played == 4095);
static_assert(ct::verified<ct::puzzle{.disks = 13}, ct::moves<12>> ==
              verify({.disks = 13}, ct::moves<12>));

static_assert(verify({.disks = 2}, "Two disks:\r\n1. **A → B**\r\n2. (1, 3)").fault ==
              fault::unreadable);
static_assert(verify({.disks = 2}, "Two disks:\r\n1. **A → B**\r\n2. a -> c\r\n3. (B => C)\r\n3"));

static_assert(ct::draw(position{"CA"}) ==
              "  |     |     |\n"
              "  |     |     |\n"
              "=====   |    ===\n"
              "-----------------\n"
              "  A     B     C\n");
static_assert(ct::draw(position{}, 4) == "| | | |\n-------\nA B C D\n");
