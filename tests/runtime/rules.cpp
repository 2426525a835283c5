// Restricted moves and searches, against the tests' own breadth-first search.
#include <boost/multiprecision/cpp_int.hpp>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../oracles.hpp"
#include "catch.hpp"

using boost::multiprecision::cpp_int;
using ct::move_rules;
using ct::position;
using ct::puzzle;
using oracle::position_of;
using enum ct::peg;

namespace {

/// A set of moves as the tests hold it: a bit for each source and target.
struct edges {
  std::uint64_t bits;
  std::size_t pegs = 3;

  constexpr bool operator()(std::size_t from, std::size_t to) const {
    return from != to && (bits >> (from * pegs + to) & 1) != 0;
  }

  [[nodiscard]] constexpr move_rules rules() const {
    char text[200]{};
    for (std::size_t bit = 0, size = 0; bit < pegs * pegs; ++bit) {
      if (!(*this)(bit / pegs, bit % pegs)) continue;
      for (const char each : {"ABCDEFGH"[bit / pegs], "ABCDEFGH"[bit % pegs], ' '})
        text[size++] = each;
    }
    return move_rules::only(text);
  }

  template <std::size_t Pegs>
  [[nodiscard]] constexpr bool connect() const {
    for (std::size_t from = 0; from < Pegs; ++from) {
      const auto distance = oracle::distances_from<1, Pegs>(from, *this);
      for (std::size_t to = 0; to < Pegs; ++to) {
        if (to != from && distance[to] == 0) return false;
      }
    }
    return true;
  }

  template <std::size_t Disks, std::size_t Pegs>
  [[nodiscard]] auto distances_to(std::size_t goal) const {
    const auto reversed = [this](std::size_t from, std::size_t to) { return (*this)(to, from); };
    return oracle::distances_from<Disks, Pegs>(goal, reversed);
  }
};

constexpr edges nth_of_64(std::uint64_t n) { return {(n & 7) << 1 | (n & 56) << 2}; }

constexpr auto all_18 = [] {
  std::array<edges, 18> found{};
  std::size_t size = 0;
  for (std::uint64_t n = 0; n < 64; ++n) {
    if (nth_of_64(n).connect<3>()) found.at(size++) = nth_of_64(n);
  }
  return found;
}();
static_assert(all_18.back().bits == nth_of_64(63).bits);

constexpr std::size_t tower_on(ct::peg on, std::size_t disks) {
  return static_cast<std::size_t>(on) * (oracle::power(3, disks) - 1) / 2;
}

/// Every question about one puzzle's solution, with no help from the library's game.
template <std::size_t Disks>
void check_solution(edges allowed, ct::peg from, ct::peg to) {
  const puzzle problem{Disks, 3, from, to, allowed.rules()};
  CAPTURE(problem);
  const auto distance = allowed.distances_to<Disks, 3>(tower_on(to, Disks));
  std::size_t state = tower_on(from, Disks), k = 0;
  const auto moves = ct::solution(problem);
  REQUIRE(ct::move_count<int>(problem) == distance[state]);
  REQUIRE(moves.size() == ct::move_count(problem));
  std::vector<std::optional<std::uint64_t>> found_at(distance.size());
  found_at[state] = 0;
  for (const ct::disk_move move : moves) {
    const auto source = static_cast<std::size_t>(move.from),
               target = static_cast<std::size_t>(move.to);
    const position before = position_of(state, Disks);
    const std::size_t unit = oracle::power(3, move.disk - 1U);
    const std::size_t after = state - source * unit + target * unit;
    const bool legal = allowed(source, target) && before.top(move.from) == move.disk &&
                       (before.top(move.to) == 0 || before.top(move.to) > move.disk);
    if (!legal || distance[after] + 1 != distance[state] || moves[k] != move ||
        ct::position_after(problem, k) != before) {
      FAIL("at move " << k);
    }
    found_at[state = after] = ++k;
  }
  REQUIRE(state == tower_on(to, Disks));
  for (state = 0; state < distance.size(); ++state) {
    if (ct::find_position(problem, position_of(state, Disks)) != found_at[state])
      FAIL(position_of(state, Disks));
  }
  REQUIRE(ct::verify_shortest(problem, moves));
}

// Every table has a type of its own, and there are hundreds here. So each is first copied into a
// plain vector, and the assertions are compiled only once.

/// What a table or a search says of one position.
struct advice {
  int distance;
  std::optional<ct::disk_move> hint;
};

std::vector<advice> advice_of(const auto& found, int disks, std::size_t pegs) {
  std::vector<advice> all(found.size());
  for (std::size_t state = 0; state < all.size(); ++state) {
    const position where = position_of(state, disks, pegs);
    all[state] = {static_cast<int>(found[where]), found.next_move(where)};
  }
  return all;
}

std::vector<ct::disk_move> copy_of(const auto& moves) {
  std::vector<ct::disk_move> all;
  for (const ct::disk_move move : moves) all.push_back(move);
  return all;
}

/// Every distance, and every hint.
template <std::size_t Disks, std::size_t Pegs>
void check_distances(const std::vector<advice>& found, edges allowed, std::size_t goal) {
  CAPTURE(Disks, Pegs, allowed.rules(), goal);
  const auto distance = allowed.distances_to<Disks, Pegs>(goal);
  REQUIRE(found.size() == distance.size());
  for (std::size_t state = 0; state < distance.size(); ++state) {
    const position where = position_of(state, Disks, Pegs);
    const std::optional<ct::disk_move> hint = found[state].hint;
    if (found[state].distance != distance[state] || hint.has_value() != (state != goal))
      FAIL(where);
    if (!hint) continue;
    ct::game game(where, where, Pegs, allowed.rules());
    if (game.play(*hint) != ct::fault::none) FAIL(where);
    if (distance[oracle::state_of(game.where(), Pegs)] + 1 != distance[state]) FAIL(where);
  }
}

template <std::size_t Disks, std::size_t Pegs>
void check_searches(dice& random, int rounds) {
  std::vector<std::uint64_t> storage(ct::distance_search::words_for(Disks, Pegs), 0xBAD);
  for (int round = 0; round < rounds; ++round) {
    edges allowed{~std::uint64_t{0}, Pegs};
    while (round > 0 &&
           (allowed.bits = random.below(~std::uint64_t{0}), !allowed.connect<Pegs>())) {
    }
    const std::size_t goal = random.below(oracle::power(Pegs, Disks));
    const ct::distance_search found(position_of(goal, Disks, Pegs), Pegs, allowed.rules(), storage);
    check_distances<Disks, Pegs>(advice_of(found, Disks, Pegs), allowed, goal);
  }
}

constexpr int disk_of(const ct::placed_move& move) { return move.disk; }

void check_copies(const puzzle& problem, std::span<const ct::disk_move> array,
                  const std::vector<ct::disk_move>& packed, std::span<const int> disks) {
  CAPTURE(problem);
  const auto moves = ct::solution(problem);
  CHECK(oracle::same_moves(array, moves));
  CHECK(oracle::same_moves(packed, moves));
  REQUIRE(disks.size() == moves.size());
  for (std::size_t k = 0; k < disks.size(); ++k) CHECK(disks[k] == moves[k].disk);
}

template <puzzle P>
void check_tables() {
  check_copies(P, ct::moves_of<P>, copy_of(ct::packed_moves_of<P>), ct::table_of<P, disk_of>);
}

template <std::size_t Set, ct::peg To>
void check_tables_to() {
  constexpr move_rules rules = all_18[Set].rules();
  check_tables<puzzle{2, 3, ct::nth_peg((static_cast<int>(To) + 1) % 3), To, rules}>();
  check_tables<puzzle{3, 3, ct::nth_peg((static_cast<int>(To) + 2) % 3), To, rules}>();
  check_distances<4, 3>(advice_of(ct::distance_table<puzzle{4, 3, a, To, rules}>, 4, 3),
                        all_18[Set], tower_on(To, 4));
}

}  // namespace

TEST_CASE("all 18 rule sets give a shortest solution, between every two pegs") {
  for (const edges allowed : all_18) {
    for (const ct::peg from : {a, b, c}) {
      for (const ct::peg to : {a, b, c}) {
        check_solution<0>(allowed, from, to);
        check_solution<1>(allowed, from, to);
        check_solution<2>(allowed, from, to);
        check_solution<5>(allowed, from, to);
      }
    }
  }
}

TEST_CASE("all 18 rule sets give the same in tables") {
  []<std::size_t... Set>(std::index_sequence<Set...>) {
    ((check_tables_to<Set, a>(), check_tables_to<Set, b>(), check_tables_to<Set, c>()), ...);
  }(std::make_index_sequence<18>{});
}

TEST_CASE("the other 46 sets are refused") {
  for (std::uint64_t n = 0; n < 64; ++n) {
    if (nth_of_64(n).connect<3>()) continue;
    const puzzle problem{2, 3, a, c, nth_of_64(n).rules()};
    CHECK_THROWS_WITH(ct::move_count(problem), contains("reach every peg"));
    CHECK_THROWS_WITH(ct::game(problem), contains("reach every peg"));
  }
}

TEST_CASE("a long restricted solution can be walked and jumped through") {
  dice random(12);
  for (const edges allowed : all_18) {
    const puzzle problem{11, 3, a, c, allowed.rules()}, tall{255, 3, b, a, allowed.rules()};
    CHECK(ct::verify_shortest(problem, ct::solution(problem)));
    const auto moves = ct::solution<cpp_int>(tall);
    const cpp_int k = moves.size() / 1000 * random.below(1000), end = k + 50;
    ct::game game(ct::position_after(tall, k), ct::position_after(tall, end), 3, tall.rules);
    CHECK(ct::verify(game, std::vector<ct::disk_move>(moves.begin() + k, moves.begin() + end)));
    CHECK(ct::find_position<cpp_int>(tall, game.where()) == end);
  }
}

TEST_CASE("a restricted count is exact in its type, or refused") {
  for (const edges allowed : all_18) {
    ct::for_each_count<cpp_int>({70, 3, c, b, allowed.rules()}, [&](int n, const cpp_int& count) {
      const puzzle problem{n, 3, c, b, allowed.rules()};
      const auto exact_or_refused = [&]<class T>(T most) {
        if (count <= most) {
          CHECK(ct::move_count<T>(problem) == count);
        } else {
          CHECK_THROWS_WITH(ct::move_count<T>(problem), contains("does not fit"));
        }
      };
      exact_or_refused(std::int8_t{127});
      exact_or_refused(~std::uint64_t{0});
    });
  }
  CHECK(ct::move_count<cpp_int>({200, 3, a, c, move_rules::adjacent}) + 1 == pow(cpp_int(3), 200));
}

TEST_CASE("a game allows just the moves that its rules list") {
  dice random(13);
  for (int round = 0; round < 200; ++round) {
    const edges allowed{random.below(~std::uint64_t{0}), 5};
    if (!allowed.connect<5>()) continue;
    const position where = position_of(random.below(oracle::power(5, 6)), 6, 5);
    const ct::game free(where, where, 5), bound(where, where, 5, allowed.rules());
    std::vector<ct::disk_move> left;
    for (const ct::disk_move move : free.legal_moves()) {
      const bool kept =
          allowed(static_cast<std::size_t>(move.from), static_cast<std::size_t>(move.to));
      CHECK(ct::game(bound).play(move) == (kept ? ct::fault::none : ct::fault::forbidden_move));
      if (kept) left.push_back(move);
    }
    CHECK(oracle::same_moves(bound.legal_moves(), left));
  }
}

TEST_CASE("a search finds every distance, to any goal and under any rules") {
  dice random(14);
  check_searches<0, 3>(random, 1);
  check_searches<2, 3>(random, 9);
  check_searches<7, 3>(random, 9);
  check_searches<6, 4>(random, 9);
  check_searches<5, 5>(random, 5);
  check_searches<4, 6>(random, 5);
  check_searches<3, 8>(random, 5);
}

TEST_CASE("tables of sets on four pegs have every distance and hint, to any goal") {
  const edges any{0xFFFF, 4};
  const auto check = [&]<position Goal>() {
    constexpr auto disks = static_cast<std::size_t>(Goal.disks());
    check_distances<disks, 4>(advice_of(ct::distance_table_to<Goal, 4>, Goal.disks(), 4), any,
                              oracle::state_of(Goal, 4));
  };
  check.operator()<position{"DA"}>();  // It has too few disks for sets.
  check.operator()<position{"ABC"}>();
  check.operator()<position{"AAAA"}>();
  check.operator()<position{"BDACB"}>();
  check.operator()<position{"CCADBBA"}>();
}

TEST_CASE("a search takes blocks of one disk, and of none") {
  for (const int pegs : {9, 64, 65, 255}) {
    std::vector<std::uint64_t> storage(ct::distance_search::words_for(2, pegs));
    const ct::peg last = ct::nth_peg(pegs - 1);
    CHECK(ct::distance_search({2, pegs, a, last}, storage)[position{"AA"}] == 3);
  }
  const auto ring = [](std::size_t to, std::size_t from) { return to == (from + 1) % 65; };
  const auto distance = oracle::distances_from<2, 65>(0, ring);
  std::vector<std::uint64_t> storage(ct::distance_search::words_for(2, 65));
  const ct::distance_search found(position{"AA"}, 65, move_rules::cyclic, storage);
  for (std::size_t state = 0; state < distance.size(); ++state) {
    if (static_cast<int>(found[position_of(state, 2, 65)]) != distance[state]) FAIL(state);
  }
}

TEST_CASE("searches give the known answers") {
  std::vector<std::uint64_t> storage(ct::distance_search::words_for(8, 4));
  const auto fewest = [&](int disks, const move_rules& rules) {
    return ct::distance_search({disks, 4, a, d, rules}, storage)[position::tower(disks, a)];
  };
  CHECK(fewest(8, move_rules::adjacent) == 176);
  CHECK(fewest(8, move_rules::cyclic) == 400);
  const auto& table = ct::distance_table<puzzle{8, 4, a, d}>;
  static_assert(sizeof table == 57'344);
  std::uint64_t sum = 0;
  for (std::size_t state = 0; state < table.size(); ++state) sum += table[position_of(state, 8, 4)];
  CHECK(sum == 1'490'481);
}

TEST_CASE("what the recursion or a search cannot do is refused") {
  const puzzle four{2, 4, a, d, move_rules::cyclic};
  CHECK_THROWS_WITH(ct::move_count(four), contains("need a search"));
  CHECK_THROWS_WITH(ct::solution(four), contains("need a search"));
  CHECK_THROWS_WITH(ct::position_after(four, 0), contains("need a search"));
  CHECK_THROWS_WITH(ct::find_position(four, position{"AA"}), contains("need a search"));
  CHECK_THROWS_WITH(ct::verify_shortest(four, "A->B"), contains("need a search"));
  CHECK_THROWS_WITH(ct::for_each_count(four, [](int, std::uint64_t) {}), contains("need a search"));
  CHECK_THROWS_WITH(ct::game({2, 3, a, c, move_rules::only("AB BC CA AD")}), contains("lacks"));
  CHECK_THROWS_WITH(ct::game({2, 3, a, c, move_rules::only("AB BC CA DA")}), contains("lacks"));
  CHECK_THROWS_WITH(move_rules::only("AQ"), contains("at most 16 pegs"));
  for (const std::string text : {"A", "AA", "ABC", "A B", "A->B", "AB,C", "A1"})
    CHECK_THROWS_WITH(move_rules::only(text), contains("two different peg letters"));

  CHECK_THROWS_WITH(ct::distance_search::words_for(13, 4), contains("at most 16777216"));
  CHECK_THROWS_WITH(ct::distance_search::words_for(3, 102), contains("1048576 on more than 64"));
  CHECK_THROWS_WITH(ct::distance_search::words_for(-1, 3), contains("negative"));
  std::vector<std::uint64_t> storage(ct::distance_search::words_for(2, 4));
  const ct::distance_search found(four, storage);
  CHECK_THROWS_WITH(found[position{"A"}], contains("number of disks"));
  CHECK_THROWS_WITH(found.next_move(position{"AE"}), contains("no such peg"));
  storage.pop_back();
  CHECK_THROWS_WITH(ct::distance_search(four, storage), contains("too small"));
}

TEST_CASE("rules are shown as they are given") {
  const auto shown = [](const auto& value) { return Catch::Detail::stringify(value); };
  CHECK(shown(move_rules::only(" ca,AB\tbc ")) == "AB,BC,CA");
  CHECK(shown(puzzle{2, 3, a, c, move_rules::cyclic}) ==
        "2 disks on 3 pegs, from A to C, rules cyclic");
  std::string all;
  for (char from = 'A'; from <= 'P'; ++from) {
    for (char to = 'A'; to <= 'P'; ++to) all += from == to ? "" : std::string{',', from, to};
  }
  CHECK(shown(puzzle{255, 16, a, p, move_rules::only(all)}).ends_with(all.substr(1)));
  CHECK(ct::move_count({30, 16, a, p, move_rules::only(all)}) == ct::move_count(30, 16));
}
