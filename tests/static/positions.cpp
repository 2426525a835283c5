// Tables between positions, costs and best splits, against a breadth-first search or a plain walk.
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../oracles.hpp"

using ct::move_rules;
using ct::position;
using enum ct::peg;

// Equal positions are one template argument, however they were made.
template <position>
struct tag {};
static_assert(std::is_same_v<tag<position{"bb"}>, tag<position::tower(2, b)>>);
static_assert(!std::is_same_v<tag<position{"BA"}>, tag<position{"B"}>>);

template <std::size_t Pegs>
struct allowed_by {
  move_rules rules;
  constexpr bool operator()(std::size_t from, std::size_t to) const {
    return rules.allows(ct::nth_peg(from), ct::nth_peg(to), Pegs);
  }
};

template <position Start, position Goal, int Pegs = 3, move_rules Rules = move_rules{}>
constexpr bool is_shortest() {
  const auto& way = ct::moves_between<Start, Goal, Pegs, Rules>;
  constexpr std::size_t disks{Start.disks()};
  constexpr std::size_t pegs{Pegs};
  const auto distances =
      oracle::distances_from<disks, pegs>(oracle::state_of(Start, pegs), allowed_by<pegs>{Rules});
  const auto distance = static_cast<std::size_t>(distances[oracle::state_of(Goal, pegs)]);
  ct::game game(Start, Goal, Pegs, Rules);
  return ct::verify(game, way) && way.size() == distance;
}

template <position Start, int Pegs, move_rules Rules, std::size_t Stride, std::size_t... K>
constexpr bool is_shortest_to_many(std::index_sequence<K...> /*goals*/) {
  return (is_shortest<Start, oracle::position_of(K * Stride, Start.disks(), std::size_t{Pegs}),
                      Pegs, Rules>() &&
          ...);
}

// From CCA, some routes move the largest disk twice.
static_assert(
    is_shortest_to_many<position{"CCA"}, 3, move_rules{}, 1>(std::make_index_sequence<27>{}));
static_assert(
    is_shortest_to_many<position{"BCA"}, 3, move_rules::cyclic, 7>(std::make_index_sequence<4>{}));
static_assert(
    is_shortest_to_many<position{"DAB"}, 4, move_rules{}, 21>(std::make_index_sequence<3>{}));
static_assert(is_shortest<position{"ABCABC"}, position{"CCBBAA"}>());
static_assert(is_shortest<position{"AD"}, position{"CB"}, 5, move_rules::adjacent>());
static_assert(is_shortest<position{"AB"}, position{"AB"}, 4>() &&
              is_shortest<position{}, position{}>());

static_assert(oracle::same_moves(ct::moves_between<position{"CCA"}, position{"AAC"}>,
                                 ct::route(position{"CCA"}, position{"AAC"})));
static_assert(ct::moves_between<position{"AAA"}, position{"DDD"}>.size() == 5);  // On four pegs.

// Only the length counts towards the limit.
constexpr position largest_on(ct::peg which) {
  position where = position::tower(255, b);
  where.place(255, which);
  return where;
}
static_assert(ct::moves_between<largest_on(a), largest_on(c)> ==
              std::array{ct::disk_move{255, a, c}});

// Under one-way rules, the distance to a goal is not the distance from it.
constexpr bool has_every_distance() {
  constexpr position goal{"BDA"};
  const auto reversed = [](std::size_t from, std::size_t to) { return from == (to + 1) % 4; };
  const auto distances = oracle::distances_from<3, 4>(oracle::state_of(goal, 4), reversed);
  for (std::size_t state = 0; state < distances.size(); ++state) {
    const position where = oracle::position_of(state, 3, 4);
    if (ct::distance_table_to<goal, 4, move_rules::cyclic>[where] != distances[state]) return false;
  }
  return true;
}
static_assert(has_every_distance());
static_assert(&ct::distance_table_to<position{"DDD"}> == &ct::distance_table<ct::puzzle{3, 4}>);

// Costs need no walk on three pegs.
constexpr int once(ct::disk_move /*move*/) { return 1; }
constexpr bool is_disk_250(ct::disk_move move) { return move.disk == 250; }
static_assert(ct::move_cost({.disks = 64}, once) == ct::move_count(64));
static_assert(ct::move_cost({40, 3, a, c, move_rules::adjacent}, once) ==
              ct::move_count({40, 3, a, c, move_rules::adjacent}));
static_assert(ct::move_cost<std::uint8_t>({.disks = 255}, is_disk_250) == 32);
static_assert(ct::move_cost({.disks = 64},
                            [of = 64](ct::disk_move move) { return move.disk == of; }) == 1);
static_assert(ct::move_cost({.disks = 10}, [calls = 0](ct::disk_move /*move*/) mutable {
                return ++calls;
              }) == 1023 * 1024 / 2);
static_assert([] {
  int calls = 0;
  return ct::move_cost(ct::puzzle{10, 3, a, c}, [&](ct::disk_move /*move*/) { return ++calls; });
}() == 1023 * 1024 / 2);
// The sixth largest disk takes twice 3^5 adjacent moves.
static_assert(ct::move_cost({255, 3, a, c, move_rules::adjacent}, is_disk_250) == 486);

/// Every split from 1 to n - 1 is tried, and those that give the least count must be the range.
template <int Pegs>
constexpr bool has_the_best_splits() {
  constexpr std::size_t most_disks = 40;
  const auto moves = oracle::try_all_splits<most_disks>(Pegs).moves;
  const auto with_fewer_pegs = oracle::try_all_splits<most_disks>(Pegs - 1).moves;
  for (std::size_t n = 2; n <= most_disks; ++n) {
    const auto [least, most] = ct::best_splits(n, Pegs);
    if (least < 1 || most >= static_cast<int>(n)) return false;
    for (std::size_t parked = 1; parked < n; ++parked) {
      const std::uint64_t rest = with_fewer_pegs[n - parked];
      const bool is_best = rest != oracle::too_many && 2 * moves[parked] + rest == moves[n];
      if (is_best != (least <= static_cast<int>(parked) && static_cast<int>(parked) <= most))
        return false;
    }
  }
  return true;
}
static_assert(has_the_best_splits<3>() && has_the_best_splits<4>());
static_assert(has_the_best_splits<5>() && has_the_best_splits<8>());
static_assert(ct::best_splits(1, 4).most == 0 && ct::best_splits(0).least == 0);
static_assert(ct::best_splits(2'147'483'647, 3).least == 2'147'483'646);
static_assert(ct::best_splits(2'147'483'647, 2'147'483'647).least >= 1);
