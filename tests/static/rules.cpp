// Restricted moves and distance tables in the compiler, and that their checks can fail.
#include <cthanoi/hana.hpp>
#include <type_traits>
#include <utility>

#include "../oracles.hpp"

using ct::move_rules;
using ct::position;
using ct::puzzle;
using enum ct::peg;

// Published counts: 3^n - 1, half of that, and OEIS A005665 and A005666.
static_assert(ct::move_count({6, 3, a, c, move_rules::adjacent}) == 728);
static_assert(ct::move_count({6, 3, a, b, move_rules::adjacent}) == 364);
static_assert(ct::move_count({6, 3, a, b, move_rules::cyclic}) == 327);
static_assert(ct::move_count({6, 3, a, c, move_rules::cyclic}) == 447);

constexpr puzzle tallest{.disks = 40, .rules = move_rules::adjacent};
static_assert(ct::solution({.disks = 40, .rules = move_rules::adjacent}).size() ==
              oracle::power(3, 20) * std::uint64_t{3'486'784'401} - 1);
static_assert(ct::solution(tallest)[ct::move_count(tallest) / 3] == ct::disk_move{40, a, b});
static_assert(ct::find_position(tallest, position::tower(40, b)) == ct::move_count(tallest) / 2);
static_assert(ct::position_after({255, 3, a, c, move_rules::adjacent}, 8).height(c) == 2);

// Longer than a tile.
constexpr puzzle nine{.disks = 9, .rules = move_rules::adjacent};
static_assert(ct::moves_of<nine>.size() == 19'682 && ct::verified<nine, ct::moves_of<nine>>);

// Rules that forbid nothing are no rules, on any pegs.
constexpr move_rules all_twelve = move_rules::only("AB AC AD BA BC BD CA CB CD DA DB DC");
static_assert(ct::moves_of<puzzle{.disks = 6, .pegs = 4, .rules = all_twelve}> == ct::moves<6, 4>);

// Every way of checking keeps them.
constexpr puzzle three{.disks = 3, .rules = move_rules::adjacent};
constexpr ct::fault forbidden = ct::fault::forbidden_move;
static_assert(ct::verify(three, ct::moves<3>).fault == forbidden);
static_assert(ct::verify_shortest(three, "A->B B->C A->B C->A").illegal_move() == 4);
static_assert(ct::verified<three, ct::moves<3>>.fault == forbidden);
static_assert(ct::verify(three, ct::type_level::solve(boost::hana::int_c<3>)).fault == forbidden);
static_assert(ct::verify(three, "A->C").message() ==
              "Move 1 goes from peg A to peg C, which the rules forbid (line 1: \"A->C\").");
static_assert(ct::game({1, 255, ct::nth_peg(254), a, move_rules::cyclic}).legal_moves().back().to ==
              a);
static_assert(static_cast<int>(ct::fault::unreadable) == 9 && static_cast<int>(forbidden) == 10);

// The Hana engine has nowhere to take them.
template <class... Arguments>
constexpr bool solves_on_types = requires(Arguments... given) { ct::type_level::solve(given...); };
static_assert(solves_on_types<boost::hana::int_<3>> && !solves_on_types<puzzle> &&
              !solves_on_types<boost::hana::int_<3>, move_rules>);

// A table's check refuses a forbidden move, even in a list that is legal otherwise.
constexpr ct::detail::effect straight = ct::detail::effect_of_move({1, a, c});
constexpr ct::detail::effect round_about =
    in_turn(ct::detail::effect_of_move({1, a, b}), ct::detail::effect_of_move({1, b, c}));
static_assert(!straight.solves({1, 3, a, c, move_rules::adjacent}));
static_assert(round_about.solves({1, 3, a, c, move_rules::adjacent}));
static_assert(!round_about.solves({1, 3, a, c, move_rules::only("AB BA AC CA")}));

// Distances take a byte each up to 255, and then two.
static_assert(sizeof ct::distance_table<puzzle{.disks = 8}> == 6'568);
static_assert(ct::distance_table<puzzle{.disks = 8}>[position::tower(8, a)] == 255);
constexpr puzzle six{.disks = 6, .rules = move_rules::adjacent};
static_assert(sizeof ct::distance_table<six> == 1'464 &&
              ct::distance_table<six>[position::tower(6, a)] == 728);
static_assert(&ct::distance_table<puzzle{2, 4, a, d}> == &ct::distance_table<puzzle{2, 4, b, d}>);
static_assert(ct::distance_table<puzzle{}>[position{}] == 0 &&
              !ct::distance_table<puzzle{}>.next_move({}));
static_assert(ct::distance_table<puzzle{1, 70, a, a, move_rules::cyclic}>[position{"B"}] == 69);

template <puzzle P>
constexpr std::size_t goal_of =
    oracle::state_of(position::tower(P.disks, P.to), std::size_t{P.pegs});

/// Whether the check of blocks passes these distances.
template <puzzle P>
constexpr bool passes(const auto& distances, std::size_t goal = goal_of<P>) {
  for (std::size_t block = 0; block < distances.blocks; ++block) {
    if (!block_holds(distances, goal, block)) return false;
  }
  return true;
}

/// The same for a table of numbers, with `By` added to some of its entries.
template <puzzle P, int By>
constexpr bool passes(std::size_t first, std::size_t last) {
  auto numbers = ct::distance_table<P>.by_number;
  for (std::size_t at = first; at <= last; ++at) {
    const std::uint64_t entry = numbers(at);
    numbers.words[at / 8] ^=
        (entry ^ static_cast<std::uint8_t>(entry + static_cast<std::uint64_t>(By))) << at % 8 * 8;
  }
  return passes<P>(numbers);
}

/// Each entry alone, each block as a whole, and all the entries at once.
template <puzzle P, int By>
constexpr bool every_change_caught() {
  const std::size_t size = ct::distance_table<P>.size();
  const std::size_t block = ct::detail::block_size(ct::detail::board_of<P>);
  for (std::size_t at = 0; at < size; ++at) {
    if (passes<P, By>(at, at) || (at % block == 0 && passes<P, By>(at, at + block - 1)))
      return false;
  }
  return passes<P, 0>(0, 0) && !passes<P, By>(0, size - 1);
}

constexpr puzzle one_way{4, 3, a, b, move_rules::cyclic}, nine_pegs{2, 9, a, c};
static_assert(every_change_caught<one_way, 1>());
static_assert(every_change_caught<one_way, -1>());
static_assert(every_change_caught<one_way, 128>());
static_assert(every_change_caught<nine_pegs, 1>());
static_assert(every_change_caught<nine_pegs, -1>());
static_assert(!passes<one_way>(ct::distance_table<one_way>.by_number, goal_of<one_way> + 1));

// The same for a table of sets: each bit of each set, and each block's least distance.
constexpr puzzle in_sets{4, 4, a, c};
constexpr auto sets = ct::distance_table<in_sets>.by_number;

constexpr bool flip_is_caught(std::size_t bit) {
  auto changed = sets;
  changed.of_block[bit / 64 / 6].within[bit / 64 % 6] ^= std::uint64_t{1} << bit % 64;
  return !passes<in_sets>(changed);
}

/// `blocks` has a bit for each block that changes.
constexpr bool shift_is_caught(std::size_t blocks) {
  for (const int by : {-1, 1, 6, 7, 100}) {
    auto changed = sets;
    for (std::size_t block = 0; block < 4; ++block) {
      if ((blocks >> block & 1) != 0)
        changed.of_block[block].least += static_cast<std::uint64_t>(by);
    }
    if (passes<in_sets>(changed) != (blocks == 0)) return false;
  }
  return true;
}

static_assert(ct::for_all<std::size_t{4} * 6 * 64, flip_is_caught> &&
              ct::for_all<16, shift_is_caught>);
static_assert(!passes<in_sets>(sets, goal_of<in_sets> + 1) && !passes<in_sets>(sets, 0));

// Through the pages, in the very last entry.
constexpr puzzle paged{5, 5, a, a}, paged_sets{6, 4, a, a};
constexpr auto spoilt = [] {
  auto table = ct::distance_table<paged>;
  table.by_number.words[table.size() / 8] += std::uint64_t{1} << 32;
  return table;
}();
constexpr auto spoilt_sets = [] {
  auto table = ct::distance_table<paged_sets>;
  for (std::uint64_t& set : table.by_number.of_block[63].within) set |= std::uint64_t{1} << 63;
  return table;
}();
static_assert(!ct::detail::all_blocks_hold<0, spoilt>() &&
              !ct::detail::all_blocks_hold<0, spoilt_sets>());
static_assert(!ct::detail::sampled_hints_hold<paged, 0, spoilt>());
static_assert(!ct::detail::sampled_hints_hold<paged_sets, 0, spoilt_sets>());

// A table that is right inside, but misleads its reader at one position.
template <bool WrongDistance, bool WrongHint>
struct misleading {
  static constexpr const auto& table = ct::distance_table<one_way>;
  static constexpr ct::position where{"CABA"};

  constexpr std::uint32_t operator[](const ct::position& asked) const {
    return table[asked] + (WrongDistance && asked == where ? 1U : 0U);
  }
  static constexpr std::optional<ct::disk_move> next_move(const ct::position& asked) {
    return WrongHint && asked == where ? ct::disk_move{1, c, b} : table.next_move(asked);
  }
};

template <bool WrongDistance, bool WrongHint>
constexpr bool passes_as_read = ct::detail::sampled_hints_hold<
    one_way, goal_of<one_way>, ct::detail::default_value<misleading<WrongDistance, WrongHint>>>();

static_assert(passes_as_read<false, false>);
static_assert(!passes_as_read<true, false> && !passes_as_read<false, true>);
