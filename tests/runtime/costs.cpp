// move_cost against a plain walk, and a game's hints and undoing against a search.
#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <set>
#include <tuple>
#include <vector>

#include "catch.hpp"

using boost::multiprecision::cpp_int;

namespace {

/// Any of the 18 sets of moves that connect three pegs.
ct::move_rules any_rules(dice& roll) {
  for (;;) {
    std::string list;
    for (const char* move : {"AB ", "AC ", "BA ", "BC ", "CA ", "CB "})
      list += roll.below(3) > 0 ? move : "";
    try {
      const ct::move_rules rules = ct::move_rules::only(list);
      static_cast<void>(ct::move_count({.rules = rules}));
      return rules;
    } catch (const ct::hanoi_error&) {  // NOLINT(bugprone-empty-catch): they do not, so try again
    }
  }
}

/// How far an arm goes to fetch a disk and deliver it. It then stands at the disk's target.
int travel(int& at, ct::disk_move move) {
  const int from = static_cast<int>(move.from);
  const int to = static_cast<int>(move.to);
  const int distance = std::abs(from - at) + std::abs(to - from);
  at = to;
  return distance;
}

std::uint64_t walked_travel(const ct::puzzle& problem) {
  int at = 0;
  std::uint64_t sum = 0;
  for (const ct::disk_move move : ct::solution(problem))
    sum += static_cast<unsigned>(travel(at, move));
  return sum;
}

int global_arm = 0;

}  // namespace

TEST_CASE("a cost is the sum over a walk, and so is its sum by towers") {
  dice roll(23);
  for (int round = 0; round < 400; ++round) {
    ct::puzzle problem = roll.puzzle(7, round % 4 == 0 ? 6 : 3);
    if (problem.pegs == 3) problem.rules = any_rules(roll);
    std::int64_t prices[8][6][6]{};
    for (auto& of_disk : prices) {
      for (auto& of_source : of_disk) {
        for (std::int64_t& each : of_source) each = roll.below(2001) - 1000;
      }
    }
    const auto price = [&](ct::disk_move move) {
      return prices[move.disk][static_cast<int>(move.from)][static_cast<int>(move.to)];
    };

    std::int64_t sum = 0;
    std::set<std::tuple<int, ct::peg, ct::peg>> made;
    for (const ct::disk_move move : ct::solution(problem)) {
      sum += price(move);
      made.emplace(int{move.disk}, move.from, move.to);
    }
    int calls = 0;
    const auto counted = [&](ct::disk_move move) {
      ++calls;
      REQUIRE(made.contains({int{move.disk}, move.from, move.to}));
      return price(move);
    };
    CAPTURE(problem);
    REQUIRE(ct::move_cost<std::int64_t>(problem, counted) == sum);
    if (problem.pegs > 3 || made.empty()) continue;
    calls = 0;
    REQUIRE(ct::detail::cost_by_towers<std::int64_t>(ct::detail::task_of(problem), counted) == sum);
    REQUIRE(calls <= 12 * problem.disks);
  }
}

TEST_CASE("a cost that remembers gets the sum of a walk, or an error") {
  const auto arm = [at = 0](ct::disk_move move) mutable { return travel(at, move); };
  const auto fresh = [&] { return arm; };
  const auto by_global = [](ct::disk_move move) { return travel(global_arm, move); };
  const auto by_reference = [](int& at) {
    return [&at](ct::disk_move move) { return travel(at, move); };
  };
  const auto too_long = contains("remembers earlier moves");

  CHECK(walked_travel({.disks = 10}) == 2726);
  for (const ct::puzzle& problem :
       {ct::puzzle{.disks = 10}, ct::puzzle{.disks = 14}, ct::puzzle{.disks = 9, .pegs = 4},
        ct::puzzle{.disks = 6, .rules = ct::move_rules::cyclic}}) {
    const std::uint64_t sum = walked_travel(problem);
    int at = 0;
    global_arm = 0;
    CAPTURE(problem);
    CHECK(ct::move_cost(problem, fresh()) == sum);
    CHECK(ct::move_cost(problem, by_reference(at)) == sum);
    CHECK(ct::move_cost(problem, by_global) == sum);
    CHECK(ct::move_cost(problem, std::function<int(ct::disk_move)>(arm)) == sum);
  }

  int at = 0;
  CHECK(ct::move_cost({.disks = 21}, fresh()) == walked_travel({.disks = 21}));
  CHECK_THROWS_WITH(ct::move_cost({.disks = 33}, fresh()), too_long);
  CHECK_THROWS_WITH(ct::move_cost({.disks = 21}, by_reference(at)), too_long);
  CHECK_THROWS_WITH(ct::move_cost({.disks = 60}, by_global), too_long);

  auto now_and_then = [calls = 0](ct::disk_move /*move*/) mutable { return ++calls % 1000 == 0; };
  CHECK_THROWS_WITH(ct::move_cost({.disks = 21}, std::ref(now_and_then)), too_long);
}

TEST_CASE("a cost is exact or an error") {
  const auto each = [](const auto& cost) {
    return [cost](ct::disk_move /*move*/) { return cost; };
  };
  const auto too_large = contains("does not fit");
  CHECK(ct::move_cost<cpp_int>({.disks = 255}, each(3)) == 3 * ct::move_count<cpp_int>(255));
  CHECK(ct::move_cost<std::int8_t>({.disks = 1}, each(-128)) == -128);
  CHECK(ct::move_cost<int>({.disks = 2}, each(cpp_int(-5))) == -15);
  CHECK(ct::move_cost({.disks = 9, .to = ct::peg::a}, each(-1)) == 0);
  CHECK_THROWS_WITH(ct::move_cost({.disks = 65}, each(1)), too_large);
  CHECK_THROWS_WITH(ct::move_cost({.disks = 1}, each(-1)), too_large);
  CHECK_THROWS_WITH(ct::move_cost<std::int8_t>({.disks = 1}, each(-129)), too_large);
  CHECK_THROWS_WITH(ct::move_cost<std::int8_t>({.disks = 1}, each(128U)), too_large);
  CHECK_THROWS_WITH(ct::move_cost<std::int8_t>({.disks = 2}, each(-43)), too_large);
  CHECK_THROWS_WITH(ct::move_cost<std::uint8_t>({.disks = 20, .pegs = 4}, each(1)), too_large);
  CHECK_THROWS_WITH(ct::move_cost<std::uint8_t>({.disks = 1, .pegs = 4}, each(256)), too_large);
  CHECK_THROWS_WITH(ct::move_cost({.disks = 1, .pegs = 4}, each(-1)), too_large);
  CHECK_THROWS_WITH(ct::move_cost({3, 4, ct::peg::a, ct::peg::d, ct::move_rules::cyclic}, each(1)),
                    contains("need a search"));
}

TEST_CASE("a game's hints are shortest, or are refused with the way out") {
  ct::game four{ct::puzzle{.disks = 8, .pegs = 4}};
  const ct::game ring{ct::puzzle{.disks = 3, .rules = ct::move_rules::cyclic}};
  CHECK_THROWS_WITH(ct::next_move(four), contains("distance_search(game, storage)"));
  CHECK_THROWS_WITH(ct::next_move(ring), contains("distance_search(game, storage)"));

  std::vector<std::uint64_t> storage(ct::distance_search::words_for(8, 4));
  CHECK(ct::distance_search(ring, storage)[ring.where()] == 21);
  const ct::distance_search distances(four, storage);
  int hints = 0;
  for (; const auto hint = distances.next_move(four.where()); ++hints) four.play(*hint);
  CHECK((four.solved() && hints == 33));

  ct::game three(ct::position{"CCA"}, ct::position{"AAC"});
  for (hints = 0; const auto hint = ct::next_move(three); ++hints) three.play(*hint);
  CHECK((three.solved() && hints == 5));
}

TEST_CASE("undo takes back just the moves that could have been the last") {
  dice roll(4);
  for (const ct::move_rules& rules :
       {ct::move_rules{}, ct::move_rules::cyclic, ct::move_rules::adjacent}) {
    ct::game game{ct::puzzle{.disks = 4, .pegs = 4, .rules = rules}};
    for (int round = 0; round < 2000; ++round) {
      const ct::disk_move move{1 + roll.below(4), ct::nth_peg(roll.below(4)),
                               ct::nth_peg(roll.below(4))};
      const ct::position now = game.where();
      ct::position earlier = now;
      earlier.place(move.disk, move.from);
      ct::game replay(earlier, now, 4, rules);
      const bool could_be_last = replay.play(move) == ct::fault::none && replay.solved();

      CAPTURE(rules, now, move);
      REQUIRE((game.undo(move) == ct::fault::none) == could_be_last);
      REQUIRE(game.where() == (could_be_last ? earlier : now));
    }
  }
  ct::game ring{ct::puzzle{.disks = 2, .rules = ct::move_rules::cyclic}};
  CHECK(ring.undo({ct::peg::b, ct::peg::a}) == ct::fault::forbidden_move);
  CHECK(ring.undo({ct::peg::a, ct::peg::b}) == ct::fault::empty_peg);
  CHECK(ring.undo({2, ct::peg::c, ct::peg::a}) == ct::fault::disk_not_on_top);
  CHECK(ring.undo(std::pair{'Z', 'A'}) == ct::fault::no_such_peg);
}
