// The game, hints and positions, against a search and against every position of small boards.
#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <map>
#include <set>
#include <unordered_map>
#include <vector>

#include "../oracles.hpp"
#include "catch.hpp"

using ct::position;
using enum ct::peg;

namespace {

std::vector<position> all_positions(int disks, int pegs) {
  const auto base = static_cast<std::size_t>(pegs);
  std::vector<position> all(oracle::power(base, static_cast<std::size_t>(disks)));
  for (std::size_t state = 0; state < all.size(); ++state)
    all[state] = oracle::position_of(state, disks, base);
  return all;
}

}  // namespace

TEST_CASE("the legal moves are those that the rules allow, and only they change the game") {
  for (const position& where : all_positions(4, 4)) {
    const ct::game start(where, position::tower(4, d), 4);
    std::vector<ct::disk_move> allowed;
    for (int code = 0; code < 6 * 5 * 5; ++code) {
      const ct::disk_move move{code / 25, ct::nth_peg(code / 5 % 5), ct::nth_peg(code % 5)};
      const bool legal = move.disk != 0 && where.top(move.from) == move.disk && move.to != e &&
                         (where.top(move.to) == 0 || where.top(move.to) > move.disk);
      position after = where;
      if (legal) allowed.push_back(move), after.place(move.disk, move.to);
      ct::game game = start;
      const ct::fault why = game.play(move);
      if ((why == ct::fault::none) != legal || why != start.check(move) || game.where() != after) {
        FAIL(where << ", " << move << ": " << why);
      }
    }
    REQUIRE(oracle::same_moves(start.legal_moves(), allowed));
    REQUIRE(start.solved() == (where.height(d) == 4));
  }
}

TEST_CASE("the widest board has a move for every pair of pegs") {
  position spread = position::tower(255, a);
  for (int disk = 1; disk <= 255; ++disk) spread.place(disk, ct::nth_peg(disk - 1));
  const auto moves = ct::game(spread, spread).legal_moves();
  CHECK(moves.size() == 255 * 254 / 2);
  CHECK(moves.back() == ct::disk_move(254, ct::nth_peg(253), ct::nth_peg(254)));
}

TEST_CASE("find_position knows the positions on the way, and no others") {
  for (const ct::puzzle problem : {ct::puzzle{7, 3, b, a}, ct::puzzle{7, 4}, ct::puzzle{6, 5, c, a},
                                   ct::puzzle{1, 4}, ct::puzzle{0}}) {
    position where = position::tower(problem.disks, problem.from);
    std::map<position, std::uint64_t> on_the_way{{where, 0}};
    for (std::uint64_t k = 0; const ct::disk_move move : ct::solution(problem)) {
      where.place(move.disk, move.to);
      on_the_way[where] = ++k;
    }
    for (const position& each : all_positions(problem.disks, problem.pegs)) {
      const auto known = on_the_way.find(each);
      const auto found = ct::find_position(problem, each);
      if (known == on_the_way.end() ? found.has_value() : found != known->second)
        FAIL(problem << ": " << each);
    }
    CHECK(on_the_way.size() == ct::move_count(problem) + 1);
  }
}

TEST_CASE("find_position undoes position_after on large boards") {
  dice roll(3);
  for (int round = 0; round < 300; ++round) {
    ct::puzzle problem = roll.puzzle(255, 12);
    if (problem.pegs == 3) problem.disks %= 31;
    const std::uint64_t k = roll.below(ct::move_count(problem) + 1);
    REQUIRE(ct::find_position(problem, ct::position_after(problem, k)) == k);
  }
  using boost::multiprecision::cpp_int;
  const position done = position::tower(255, c);
  CHECK((ct::find_position<cpp_int>({.disks = 255}, done) == ct::move_count<cpp_int>(255)));
  CHECK_THROWS_WITH(ct::find_position({.disks = 255}, done), contains("does not fit"));
  CHECK_THROWS_WITH(ct::find_position({.disks = 3}, done), contains("differ"));
  CHECK_THROWS_WITH(ct::find_position({.disks = 1}, position("D")), contains("no such peg"));
}

TEST_CASE("a hint is one move nearer by a search, and is the first of the route") {
  const std::vector<position> all = all_positions(5, 3);
  std::unordered_map<position, std::size_t> state_of;
  for (const position& each : all) state_of.emplace(each, state_of.size());
  REQUIRE(state_of.size() == 243);
  for (const position& goal : all) {
    const auto distance = oracle::distances_from<5, 3>(state_of.at(goal));
    for (const position& start : all) {
      const auto hint = ct::next_move(start, goal);
      ct::game game(start, goal);
      const bool right =
          hint ? game.play(*hint) == ct::fault::none && *hint == ct::route(start, goal)[0] &&
                     distance[state_of.at(game.where())] + 1 == distance[state_of.at(start)]
               : start == goal;
      if (!right) FAIL(start << " to " << goal);
    }
  }
  CHECK_THROWS_WITH(ct::next_move(position("D"), position("A")), contains("3 pegs only"));
  CHECK_THROWS_WITH(ct::next_move(position("AA"), position("A")), contains("differ"));
}

TEST_CASE("different positions have different hashes") {
  std::set<std::size_t> hashes;
  for (int disks = 0; disks <= 3; ++disks) {
    for (const position& each : all_positions(disks, 4)) hashes.insert(std::hash<position>{}(each));
  }
  CHECK(hashes.size() == 1 + 4 + 16 + 64);
}
