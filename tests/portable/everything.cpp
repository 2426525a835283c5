// Each part of the core once, at sizes that fit the smallest target, in the compiler and at run
// time. The matrix builds it wherever the full tests cannot go. With USE_MODULE it imports the
// library.
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#ifdef USE_MODULE
import cthanoi;
#else
#include <cthanoi/print.hpp>
#endif

namespace ct = cthanoi;
using ct::peg;

constexpr ct::puzzle five{5, 3, peg::a, peg::c};
constexpr ct::puzzle four_pegs{20, 4, peg::a, peg::d};
constexpr ct::puzzle ring{4, 3, peg::a, peg::c, ct::move_rules::cyclic};
constexpr ct::puzzle listed{3, 3, peg::a, peg::c, ct::move_rules::only("AB BC CA")};

constexpr int lift(const ct::placed_move& move) { return move.to_height - move.from_height; }

constexpr std::uint32_t square(std::size_t k) { return static_cast<std::uint32_t>(k * k); }
constexpr bool same_parity(std::size_t k, std::uint32_t row) { return (k + row) % 2 == 0; }

struct last_piece {
  std::string_view text;

  constexpr void append(std::string_view more) { text = more; }
};

// `one` is 1. At run time the compiler cannot know that.
constexpr bool counts(int one) {
  std::uint64_t last = 0;
  ct::for_each_count(four_pegs, [&](int /*disks*/, std::uint64_t count) { last = count; });
  return ct::move_count(64 * one) == 18'446'744'073'709'551'615U && last == 289 &&
         ct::move_count(1717 * one, 4) > ct::move_count(63) &&
         ct::move_count(300 * one, 300) == 601 && ct::move_count(listed) == 21 &&
         ct::count_table<64, 4>[64] == 18'433 && ct::split_table<9, 4>[9] == 6;
}

constexpr bool tables(int one) {
  return ct::moves<5>[15].disk == 5 && ct::packed_moves<12>[2047 * one].disk == 12 &&
         ct::packed_moves_of<four_pegs>[144 * one].disk == 20 &&
         ct::packed_moves<20, 60>[19 * one].disk == 20 && ct::moves_of<ring>.size() == 59 &&
         ct::table_of<five, lift>[0] == -4 && ct::tabulate<100, square>.back() == 9801;
}

constexpr bool sequences(int one) {
  const ct::puzzle large{200 * one, 4, peg::a, peg::d}, legend{64 * one, 3, peg::a, peg::c};
  const ct::position where = ct::position_after(legend, 1'000'000'000'000 * one);
  const ct::position start{"CCA"}, goal{"AAC"};
  int visits = 0;
  ct::for_each_move(four_pegs, [&](ct::disk_move /*move*/) { visits += one; });
  return visits == 289 && ct::solution(legend)[9'223'372'036'854'775'807].disk == 64 &&
         ct::solution(large)[ct::move_count(large) / 2].disk == 200 &&
         ct::solution_of<five>[15 * one].disk == 5 &&
         ct::solution_of<four_pegs>[144 * one].disk == 20 &&
         ct::find_position(legend, where) == 1'000'000'000'000U &&
         ct::route(start, goal).size() == 5 && ct::next_move(start, goal)->disk == 3;
}

constexpr auto hanoi = [](auto& out, int n, char from, char via, char to) -> void {
  if (n == 0) return;
  out.recurse(n - 1, from, to, via);
  out(from, to);
  out.recurse(n - 1, via, from, to);
};

constexpr ct::verdict solves(int disks) {
  return ct::verify_shortest({disks, 3, peg::a, peg::c},
                             ct::recursion{hanoi, disks, 'A', 'B', 'C'});
}

constexpr bool checks(int one) {
  const ct::puzzle two{2 * one, 3, peg::a, peg::c};
  ct::recorder<1> out;
  out(one, 'A', 'C');
  return ct::verify_shortest(four_pegs, ct::solution(four_pegs)) && solves(64 * one) &&
         ct::verify(ring, ct::packed_moves_of<ring>) &&
         ct::verify(two, out).fault == ct::fault::unfinished &&
         ct::game(two).legal_moves().size() == 2 &&
         ct::verify(two,
                    "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C") &&
         ct::verify(two, "B \xE2\x86\x90 A, C \xF0\x9F\xA1\x90 A, C<-B") &&
         ct::verify(two, "65537 A B").fault == ct::fault::no_such_disk;
}

constexpr bool searches(int one) {
  constexpr ct::puzzle small_board{3, 4, peg::a, peg::d};
  std::array<std::uint64_t, ct::distance_search::words_for(3, 4)> storage{};
  const ct::position start = ct::position::tower(3 * one, peg::a);
  ct::game game(ct::position{"CCA"}, ct::position{"AAC"});
  const ct::disk_move hint = *ct::next_move(game);
  return ct::distance_table<small_board>[start] == 5 && game.play(hint) == game.undo(hint) &&
         ct::moves_between<ct::position{"CCA"}, ct::position{"AAC"}>[0] == hint &&
         ct::moves_between<ct::position{"AB"}, ct::position{"DC"}>.size() == 2 &&
         ct::move_cost<long>(ring, [&](ct::disk_move /*move*/) { return -one; }) < 0 &&
         ct::best_splits(18 * one, 4).least == 12 &&
         ct::distance_search(small_board, storage)[start] == 5 &&
         ct::distance_table<ring>.next_move(ct::position{"AAAA"})->to == peg::b &&
         ct::distance_search::takes(12 * one, 4) == (sizeof(std::size_t) > 2);
}

constexpr bool words(int one) {
  last_piece sink;
  ct::write_to(sink, ct::fault::same_peg);
  return sink.text == "same_peg" &&
         ct::draw<100>(ct::position::tower(one, peg::a)).view().ends_with("C\n") &&
         ct::verify(five, "A->A").message().view().starts_with("Move 1 goes from peg A");
}

static_assert(counts(1));
static_assert(tables(1));
static_assert(sequences(1));
static_assert(checks(1));
static_assert(searches(1));
static_assert(words(1));
#ifndef __NVCC__  // It cannot pass on to the host's compiler a template argument that is our table.
static_assert(ct::holds<ct::verified<five, ct::moves<5>>>{});
static_assert(ct::holds<ct::every_row<ct::tabulate<100, square>, same_parity>>{});
static_assert(ct::iterate<[] { return 0; }, [](int& k) { return ++k < 500; }> == 500);
static_assert(ct::holds<ct::for_all<4, solves>>{});
#endif

int main() {
  const volatile int one = 1;
  ct::print(ct::solution({.disks = 1 + one}), {.end = " "});
  return counts(one) && tables(one) && sequences(one) && checks(one) && searches(one) && words(one)
             ? 0
             : 1;
}
