#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <ranges>
#include <stdexcept>
#include <vector>

#include "../oracles.hpp"
#include "catch.hpp"

using boost::multiprecision::cpp_int;
using ct::position;
using oracle::position_of;
using enum ct::peg;

namespace {

/// Frame-Stewart as the manual states it: pegs are source, target, then the free ones in order.
void carry(int disks, int first, std::vector<ct::peg> pegs, std::vector<ct::disk_move>& out) {
  static const std::array best{oracle::try_all_splits<30>(3), oracle::try_all_splits<30>(4),
                               oracle::try_all_splits<30>(5), oracle::try_all_splits<30>(6)};
  if (disks == 1) {
    out.emplace_back(first, pegs[0], pegs[1]);
    return;
  }
  const int parked = best.at(pegs.size() - 3).parked.at(static_cast<std::size_t>(disks));
  auto there = pegs;
  auto back = pegs;
  std::swap(there[1], there[2]);
  std::swap(back[0], back[2]);
  pegs.erase(pegs.begin() + 2);
  carry(parked, first, there, out);
  carry(disks - parked, first + parked, pegs, out);
  carry(parked, first, back, out);
}

std::vector<ct::disk_move> visited(const ct::puzzle& problem) {
  std::vector<ct::disk_move> all;
  ct::for_each_move(problem, [&](ct::disk_move move) { all.push_back(move); });
  return all;
}

/// Checks every route against the search, and returns the sum over unordered pairs.
template <int Disks>
std::uint64_t sum_of_routes() {
  std::uint64_t sum = 0;
  for (std::size_t from = 0; from < oracle::power(3, Disks); ++from) {
    const auto distances = oracle::distances_from<Disks, 3>(from);
    for (std::size_t to = 0; to < distances.size(); ++to) {
      const position start = position_of(from, Disks);
      const position goal = position_of(to, Disks);
      const auto way = ct::route(start, goal);
      const ct::verdict result = ct::verify(start, goal, way);
      const auto shortest = static_cast<std::uint64_t>(distances[to]);
      if (!result || result.moves_played != shortest || way.size() != shortest) {
        FAIL(start << " to " << goal << " takes " << shortest << ": " << result);
      }
      sum += way.size();
    }
  }
  return sum / 2;
}

}  // namespace

TEST_CASE("counts are exact in Boost.Multiprecision's types") {
  using boost::multiprecision::uint128_t;
  CHECK(ct::move_count<cpp_int>(100).str() == "1267650600228229401496703205375");
  CHECK(ct::move_count<cpp_int>(10'000, 4).str() ==
        "374931278650296101567069263458900577819295745");
  for (const auto& [disks, pegs] : {std::pair{128, 3}, {7388, 4}, {261766, 5}}) {
    CHECK(ct::move_count<uint128_t>(disks, pegs).str() ==
          ct::move_count<cpp_int>(disks, pegs).str());
    CHECK_THROWS_AS(ct::move_count<uint128_t>(disks + 1, pegs), ct::hanoi_error);
  }
}

TEST_CASE("counts are the minimum over all splits") {
  for (int pegs = 4; pegs <= 12; ++pegs) {
    const auto best = oracle::try_all_splits<300>(pegs);
    for (std::size_t n = 0; n <= 300; ++n) REQUIRE(ct::move_count(n, pegs) == best.moves[n]);
  }
}

TEST_CASE("bad input is a hanoi_error that names the cause") {
  CHECK_THROWS_AS(ct::move_count(-1), ct::hanoi_error);
  CHECK_THROWS_WITH(ct::move_count(-1), contains("negative"));
  CHECK_THROWS_WITH(ct::move_count(3, 2), contains("at least 3 pegs"));
  CHECK_THROWS_WITH(ct::move_count(65), contains("does not fit"));
  CHECK_THROWS_WITH(ct::move_count((1LL << 32) + 3), contains("fit an int"));
  CHECK_THROWS_WITH(ct::solution({.disks = 3, .to = d}), contains("no such peg"));
  CHECK_THROWS_WITH(ct::solution({.disks = 3, .to = ct::peg(255)}), contains("no such peg"));
  CHECK_THROWS_WITH(ct::recorder<1>()[0], contains("past the end"));
  CHECK_THROWS_WITH(ct::solution({.disks = 65}), contains("does not fit"));
  CHECK_THROWS_WITH(ct::solution({.disks = 256, .pegs = 9}), contains("255 disks"));
  CHECK_THROWS_WITH(ct::solution({.disks = 3, .pegs = 256}), contains("255 pegs"));
  CHECK_THROWS_WITH(ct::solution({.disks = 3})[7], contains("past the end"));
  CHECK_THROWS_WITH(ct::solution<std::uint8_t>({.disks = 8})[256], contains("past the end"));
  CHECK_THROWS_WITH(ct::solution({.disks = 3}).begin() - 1, contains("outside"));
  CHECK_THROWS_WITH(++ct::solution({.disks = 3}).end(), contains("outside"));
  CHECK_THROWS_WITH(++ct::solution({.disks = 64}).end(), contains("outside"));
  CHECK_THROWS_WITH(ct::position_after({.disks = 3}, 8), contains("past the end"));
  CHECK_THROWS_WITH(ct::position_after({.disks = 3}, -1), contains("negative"));
  CHECK_THROWS_WITH(ct::disk_move(256, a, b), contains("no such disk"));
  CHECK_THROWS_WITH(ct::disk_move(-1, a, b), contains("no such disk"));
  CHECK_THROWS_WITH(ct::nth_peg(255), contains("255 pegs"));
  CHECK_THROWS_WITH(position("A?"), contains("A to Z"));
  CHECK_THROWS_WITH(position(std::string(256, 'A')), contains("255 disks"));
  CHECK_THROWS_WITH(position("AB").peg_of(3), contains("no such disk"));
  CHECK_THROWS_WITH(ct::route(position("AB"), position("A")), contains("differ"));
  CHECK_THROWS_WITH(ct::route(position("D"), position("A")), contains("3 pegs only"));
  CHECK_THROWS_WITH(ct::route(position::tower(65, a), position::tower(65, b)), contains("not fit"));
  CHECK_THROWS_WITH(ct::verify(position("D"), position("A"), "", 3), contains("no such peg"));
  CHECK_THROWS_WITH(ct::draw(position::tower(99, a)), contains("capacity"));
  CHECK_THROWS_WITH(ct::recorder<0>()('A', 'C'), contains("too small"));
}

TEST_CASE("walking, visiting, jumping and the plain recursion agree on three to six pegs") {
  dice roll(1);
  for (int round = 0; round < 150; ++round) {
    ct::puzzle problem = roll.puzzle(30, 6);
    if (problem.pegs == 3) problem.disks = problem.disks % 11 + 1;
    CAPTURE(problem.disks, problem.pegs, problem.from, problem.to);
    std::vector pegs{problem.from, problem.to};
    for (int i = 0; i < problem.pegs; ++i) {
      if (std::count(pegs.begin(), pegs.end(), ct::nth_peg(i)) == 0) pegs.push_back(ct::nth_peg(i));
    }
    std::vector<ct::disk_move> expected;
    carry(problem.disks, 1, pegs, expected);
    const auto moves = ct::solution(problem);
    REQUIRE(oracle::same_moves(moves, expected));
    REQUIRE(ct::verify_shortest(problem, moves));
    REQUIRE(oracle::same_moves(visited(problem), expected));

    const std::size_t jump = roll.below(expected.size());
    position where = position::tower(problem.disks, problem.from);
    for (std::size_t k = 0; k < jump; ++k) where.place(expected[k].disk, expected[k].to);
    REQUIRE(ct::position_after(problem, jump) == where);
    REQUIRE(moves[jump] == expected[jump]);
    REQUIRE(std::equal(moves.begin() + jump, moves.end(),
                       expected.begin() + static_cast<std::ptrdiff_t>(jump)));
    REQUIRE(ct::position_after(problem, moves.size()) ==
            position::tower(problem.disks, problem.to));
  }
}

TEST_CASE("for_each_move visits the solution of any puzzle") {
  const ct::puzzle puzzles[] = {{.disks = 0},
                                {.disks = 0, .pegs = 4},
                                {.disks = 9, .to = a},
                                {.disks = 2, .to = a, .rules = ct::move_rules::cyclic},
                                {.disks = 255, .pegs = 9},
                                {.disks = 255, .pegs = 255},
                                {.disks = 7, .from = b, .rules = ct::move_rules::adjacent},
                                {.disks = 7, .rules = ct::move_rules::cyclic},
                                {.disks = 7, .rules = ct::move_rules::only("AB BA BC CB CA")}};
  for (const ct::puzzle& problem : puzzles) {
    CAPTURE(problem);
    CHECK(oracle::same_moves(visited(problem), ct::solution(problem)));
  }
  CHECK_THROWS_WITH(visited({.disks = -1}), contains("negative"));
  CHECK_THROWS_WITH(visited({2, 4, a, d, ct::move_rules::cyclic}), contains("need a search"));
}

TEST_CASE("for_each_move takes more moves than an integer counts, and an exception stops it") {
  std::vector<ct::disk_move> first;
  const auto take_100 = [&](ct::disk_move move) {
    if (first.size() == 100) throw std::length_error("enough");
    first.push_back(move);
  };
  CHECK_THROWS_AS(ct::for_each_move({.disks = 255}, take_100), std::length_error);
  CHECK(std::equal(first.begin(), first.end(), ct::solution<cpp_int>({.disks = 255}).begin()));
}

TEST_CASE("walking crosses the ends of runs as jumping finds them") {
  const auto moves = ct::solution({.disks = 64});
  for (const int bit : {8, 16, 17, 32, 63}) {
    std::uint64_t k = (std::uint64_t{1} << bit) - 200;
    auto next = moves.begin() + k;
    for (int i = 0; i < 800; ++i) REQUIRE(*next++ == moves[k++]);
  }
}

TEST_CASE(
    "a walk that is deeper than its trail is a shortest solution, and the one that [k] finds") {
  for (const auto& [disks, pegs] : {std::pair{19, 3}, {120, 4}, {255, 5}, {255, 9}, {255, 255}}) {
    const ct::puzzle problem{.disks = disks, .pegs = pegs, .from = c, .to = a};
    const auto moves = ct::solution(problem);
    REQUIRE(ct::verify_shortest(problem, moves));
    std::uint64_t k = 0;
    REQUIRE(std::all_of(moves.begin(), moves.end(), [&](auto move) { return move == moves[k++]; }));
  }
  CHECK(oracle::same_moves(ct::solution<std::uint8_t>({.disks = 18, .pegs = 4}), ct::moves<18, 4>));
}

TEST_CASE("iterators do arithmetic, and refuse a difference that does not fit") {
  const auto moves = ct::solution({.disks = 64});
  auto it = moves.begin() + 10;
  CHECK(it[-3] == moves[7]);
  CHECK(*it-- == moves[10]);
  CHECK(moves.begin() - it == -9);
  CHECK((moves.begin() < it && it <= it && moves.end() > it));
  CHECK(*std::make_reverse_iterator(moves.end()) == moves.back());
  CHECK(std::ranges::find_if(moves, [](auto move) { return move.disk == 5; }) - it == 6);
  CHECK_THROWS_WITH(std::ranges::advance(it, 5, moves.end()), contains("does not fit"));
  CHECK_THROWS_WITH(moves.end() - moves.begin(), contains("does not fit"));
}

TEST_CASE("std::ranges gets a length exactly, or an error") {
  const auto legend = ct::solution({.disks = 64});
  CHECK_THROWS_WITH(std::ranges::distance(legend), contains("does not fit"));
  CHECK_THROWS_WITH(std::ranges::ssize(legend), contains("does not fit"));
  CHECK(std::ranges::distance(ct::solution({.disks = 63})) == INT64_MAX);

#if !defined(__clang__) || __clang_major__ > 15  // They cannot compile libstdc++'s views.
  const auto by_byte = ct::solution<std::uint8_t>({.disks = 8});
  CHECK(oracle::same_moves(by_byte | std::views::take(300), ct::moves<8>));
  const auto by_word = ct::solution<std::uint32_t>({.disks = 8});
  CHECK(oracle::same_moves(by_word | std::views::take(4'294'967'299), ct::moves<8>));
  CHECK(oracle::same_moves(std::views::counted(legend.begin(), 255), ct::moves<8>));
#endif
}

TEST_CASE("the index type sets how far a sequence reaches") {
  const auto moves = ct::solution<cpp_int>({.disks = 255});
  const cpp_int middle = moves.size() / 2;
  CHECK(moves[middle] == ct::disk_move(255, a, c));
  CHECK((moves.begin() + middle)[0] == *(moves.end() + cpp_int(-middle - 1)));
  CHECK_THROWS_AS(ct::solution({.disks = 64}).begin() + middle, ct::hanoi_error);
  CHECK(moves[moves.size() - 1] == ct::disk_move(1, a, c));
  CHECK(ct::position_after({.disks = 255}, middle).height(b) == 254);
  CHECK(ct::route<cpp_int>(position::tower(255, a), position::tower(255, c))[middle].disk == 255);
  CHECK(oracle::same_moves(ct::solution<std::uint8_t>({.disks = 8}), ct::moves<8>));
  CHECK(oracle::same_moves(ct::solution<std::int8_t>({.disks = 7}), ct::moves<7>));
}

TEST_CASE("routes are as short as a breadth-first search finds") {
  CHECK(sum_of_routes<1>() == 3);  // OEIS A290004
  CHECK(sum_of_routes<2>() == 72);
  CHECK(sum_of_routes<3>() == 1419);
  CHECK(sum_of_routes<4>() == 26580);
  CHECK(sum_of_routes<5>() == 487839);
}

TEST_CASE("jumping along a route agrees with walking it") {
  dice roll(2);
  for (int round = 0; round < 20; ++round) {
    const position start = position_of(roll.below(oracle::power(3, 9)), 9);
    const position goal = position_of(roll.below(oracle::power(3, 9)), 9);
    const auto way = ct::route(start, goal);
    position where = start;
    std::uint64_t k = 0;
    for (const ct::disk_move move : way) {
      REQUIRE(way[k] == move);
      where.place(move.disk, move.to);
      REQUIRE(ct::position_after(start, goal, ++k) == where);
    }
    REQUIRE(where == goal);
  }
}
