#include <cstdint>
#include <iterator>
#include <ranges>

#include "../oracles.hpp"

using ct::disk_move, ct::position, ct::puzzle;
using enum ct::peg;

template <puzzle P>
constexpr bool follows_the_recursion(ct::peg spare) {
  std::size_t k = 0;
  bool same = true;
  oracle::recurse(P.disks, P.from, P.to, spare, [&](disk_move move) {
    same = same && ct::moves_of<P>[k] == move && ct::packed_moves_of<P>[k] == move;
    same = same && ct::solution_of<P>[k] == move;
    ++k;
  });
  return same && k == ct::moves_of<P>.size() && k == ct::packed_moves_of<P>.size() &&
         k == ct::solution_of<P>.size();
}

template <int Disks>
constexpr bool all_ways_follow = follows_the_recursion<puzzle{Disks, 3, a, b}>(c) &&
                                 follows_the_recursion<puzzle{Disks, 3, a, c}>(b) &&
                                 follows_the_recursion<puzzle{Disks, 3, b, a}>(c) &&
                                 follows_the_recursion<puzzle{Disks, 3, b, c}>(a) &&
                                 follows_the_recursion<puzzle{Disks, 3, c, a}>(b) &&
                                 follows_the_recursion<puzzle{Disks, 3, c, b}>(a);

static_assert(all_ways_follow<0> && all_ways_follow<1> && all_ways_follow<2>);
static_assert(all_ways_follow<7> && all_ways_follow<8>);

template <puzzle P>
constexpr bool engines_agree = oracle::same_moves(ct::moves_of<P>, ct::solution(P)) &&
                               oracle::same_moves(ct::moves_of<P>, ct::packed_moves_of<P>) &&
                               oracle::same_moves(ct::moves_of<P>, ct::solution_of<P>);

static_assert(engines_agree<puzzle{.disks = 10}>);
static_assert(engines_agree<puzzle{.disks = 15, .pegs = 4}>);
static_assert(engines_agree<puzzle{.disks = 16, .pegs = 4, .from = c, .to = a}>);
static_assert(engines_agree<puzzle{.disks = 20, .pegs = 5, .from = b, .to = d}>);
static_assert(engines_agree<puzzle{.disks = 9, .pegs = 255, .from = ct::nth_peg(200)}>);
static_assert(engines_agree<puzzle{.disks = 255, .from = b, .to = b}>);
static_assert(engines_agree<puzzle{.disks = 5, .rules = ct::move_rules::adjacent}>);
static_assert(engines_agree<puzzle{.disks = 5, .to = b, .rules = ct::move_rules::cyclic}>);
static_assert(ct::moves<64, 4>.size() == 18433 && ct::moves<49, 5>.size() == 799);

static_assert(&ct::moves<3> == &ct::moves_of<puzzle{.disks = 3}>);
static_assert(&ct::packed_moves<6, 4> == &ct::packed_moves_of<puzzle{.disks = 6, .pegs = 4}>);
static_assert(std::same_as<decltype(ct::moves<3>), const std::array<disk_move, 7>&>);

// Breadth-first search proves the tables shortest.
template <int Disks, int Pegs>
constexpr bool is_shortest =
    std::ssize(ct::moves<Disks, Pegs>) == oracle::distances_from<Disks, Pegs>(0).back();

static_assert(is_shortest<1, 3> && is_shortest<3, 3> && is_shortest<6, 3>);
static_assert(is_shortest<2, 4> && is_shortest<4, 4> && is_shortest<5, 4>);
static_assert(is_shortest<3, 5> && is_shortest<4, 5> && is_shortest<5, 5>);

constexpr auto legend = ct::solution({.disks = 64});
constexpr std::uint64_t middle = legend.size() / 2;
static_assert(legend.size() == 18446744073709551615U);
static_assert(legend[0] == disk_move{1, a, b} && legend.back() == disk_move{1, b, c});
static_assert(legend[middle] == disk_move{64, a, c});
static_assert(*(legend.end() - 1) == legend[legend.size() - 1]);
static_assert(ct::position_after({.disks = 64}, 0) == position::tower(64, a));
static_assert(ct::position_after({.disks = 64}, middle).height(b) == 63);
static_assert(ct::position_after({.disks = 64}, middle).top(a) == 64);
static_assert(ct::position_after({.disks = 64}, legend.size()) == position::tower(64, c));
static_assert(ct::position_after({.disks = 255}, 1).peg_of(1) == c, "only k has to fit its type");

constexpr auto fixed_legend = ct::solution_of<puzzle{.disks = 64}>;
static_assert(fixed_legend.size() == legend.size() && fixed_legend[middle] == disk_move{64, a, c});
static_assert(fixed_legend.front() == disk_move{1, a, b} &&
              fixed_legend.back() == disk_move{1, b, c});

static_assert(ct::solution({.disks = 4})[4] == disk_move{1, c, a});  // HDU 2511
static_assert(ct::position_after({.disks = 3}, 5) == position{"ABC"});

constexpr auto twice = ct::route(position{"CCA"}, position{"AAC"});
static_assert(twice.size() == 5 && twice[0].disk == 3 && twice[4].disk == 3);
static_assert(ct::verify_shortest(position{"CCA"}, position{"AAC"}, twice));
static_assert(ct::route(position{"ABC"}, position{"abc"}).empty());
static_assert(ct::route(position::tower(64, a), position::tower(64, c)).size() == legend.size());

template <class R>
concept full_range =
    std::ranges::random_access_range<R> && std::ranges::sized_range<R> &&
    std::ranges::common_range<R> && std::ranges::borrowed_range<R> && std::ranges::view<R>;

static_assert(full_range<decltype(ct::solution({}))>);
static_assert(full_range<std::remove_cvref_t<decltype(twice)>>);
static_assert(full_range<std::remove_cvref_t<decltype(ct::packed_moves<3>)>>);
static_assert(full_range<std::remove_cvref_t<decltype(fixed_legend)>>);
