// A `recursion` in the compiler. tests/runtime/recursions.cpp has many more random solvers.
#include <cstdint>
#include <cthanoi/cthanoi.hpp>
#include <tuple>
#include <utility>

#include "../random_solver.hpp"
#include "../solvers.hpp"

using ct::fault, ct::peg, ct::position, ct::recursion, ct::verdict, ct::verify, ct::verify_shortest;
using solvers::usual;

// The counts are 2^64 - 1 and 3^40 - 1. tests/static/allowance.cpp has 255 disks on four pegs.

constexpr verdict legend = verify_shortest({.disks = 64}, recursion{usual, 64, 'A', 'B', 'C'});
static_assert(legend && legend.moves_played == 18'446'744'073'709'551'615U);

constexpr ct::puzzle line{.disks = 40, .rules = ct::move_rules::adjacent};
static_assert(verify_shortest(line, recursion{solvers::adjacent, 40, 'A', 'C'}) ==
              verdict{fault::none, 12'157'665'459'056'928'800U});

static_assert(verify_shortest({.disks = 64, .pegs = 4},
                              recursion{solvers::frame_stewart, 4, 64, 'A', 'D', 'B', 'C'}) ==
              verdict{fault::none, 18'433});

// Faults, and the numbers of their moves.

constexpr auto slips = [](auto& out, int n, char from, char via, char to, int at) -> void {
  if (n == 0) return;
  out.recurse(n - 1, from, to, via, at);
  out(from, n == at ? via : to);
  out.recurse(n - 1, via, from, to, at);
};
constexpr verdict slipped = verify({.disks = 64}, recursion{slips, 64, 'A', 'B', 'C', 40});
static_assert(slipped.fault == fault::larger_on_smaller);
static_assert(slipped.illegal_move() == std::uint64_t{1} << 39);
static_assert(slipped.message() ==
              "Move 549755813888 puts disk 40 on the smaller disk 1 on peg B.");

static_assert(verify({.disks = 64}, recursion{usual, 63, 'A', 'B', 'C'}) ==
              verdict{fault::unfinished, 9'223'372'036'854'775'807});
static_assert(verify(line, recursion{usual, 40, 'A', 'B', 'C'}) ==
              verdict{fault::forbidden_move, 1});
static_assert(verify_shortest({.disks = 40}, recursion{solvers::adjacent, 40, 'A', 'C'}).fault ==
              fault::too_long);
static_assert(verify({.disks = 1}, recursion{usual, 1, '1', '2', '3'}).fault == fault::no_such_peg);

// A test of each number of disks may answer with its verdict.
template <int At>
constexpr verdict solves(int n) {
  return verify_shortest({.disks = n}, recursion{slips, n, 'A', 'B', 'C', At});
}
static_assert(ct::holds<ct::for_all<12, solves<12>>>{} && ct::for_all<12, solves<12>>.row == 12);
static_assert(!ct::for_all<65, solves<7>> && ct::for_all<65, solves<7>>.row == 7);
static_assert(ct::holds<ct::for_all<0, solves<1>>>{});

// Clang 14 could not work out the default `.to` of a `puzzle` in these lambdas.
static_assert(
    ct::for_all<4, [](int n) { return verify({.disks = n}, recursion{usual, n, 'A', 'B', 'C'}); }>);
static_assert(
    ct::for_all<4, [](int n) { return verify_shortest({.disks = n}, ct::moves<2>); }>.row == 0);

// An illegal move ends the list, so what would come after it is no error.
static_assert(verify({.disks = 3}, recursion{usual, 99, 'A', 'B', 'C'}).fault == fault::empty_peg);

// Between positions, and in a game.

static_assert(verify_shortest(position{"BBBA"}, position{"CCCA"},
                              recursion{usual, 3, 'B', 'A', 'C'}));
static_assert(verify(position{"DAA"}, position{"DCC"}, recursion{usual, 2, 'A', 'B', 'C'}, 4));
static_assert([] {
  ct::game game{ct::puzzle{4, 3, peg::a, peg::c}};
  const verdict half = verify(game, recursion{slips, 4, 'A', 'B', 'C', 4});
  return half.moves_played == 7 && game.where() == position{"BBBA"};
}());

// A call is made again if a smaller disk than those that it moved stands elsewhere.

constexpr auto blocked_later = [](auto& out, bool is_outer) -> void {
  if (!is_outer) return out('A', 'B'), out('B', 'A');
  out.recurse(false);
  out('C', 'B');
  out.recurse(false);
};
static_assert(verify(position{"CA"}, position{"BA"}, recursion{blocked_later, true}) ==
              verdict{fault::larger_on_smaller, 3});

// Two functions that call each other. The count is from OEIS A005666.

enum class way : signed char { back = -1, on = 1 };

struct cyclic {
  constexpr void operator()(auto& out, peg from, way turn, std::uint8_t n) const {
    if (n == 0) return;
    const peg next = ct::nth_peg((static_cast<int>(from) + 1) % 3);
    const peg last = ct::nth_peg((static_cast<int>(from) + 2) % 3);
    const auto fewer = static_cast<std::uint8_t>(n - 1);
    out.recurse(from, way::back, fewer);
    out(n, from, next);
    out.recurse(last, turn == way::on ? way::back : way::on, fewer);
    if (turn == way::on) return;
    out(n, next, last);
    out.recurse(from, way::back, fewer);
  }
};
template <std::uint8_t Disks>
constexpr verdict round_the_ring =
    verify_shortest({.disks = Disks, .rules = ct::move_rules::cyclic},
                    recursion{cyclic{}, peg::a, way::back, Disks});
static_assert(round_the_ring<6> == verdict{fault::none, 447} && round_the_ring<43>);

// Arguments reach the solver as they were given, and calls whose types differ are not confused.

struct by_type {
  constexpr void operator()(auto& out, bool /*start*/) const {
    out.recurse('A'), out.recurse(int{'A'}), out.recurse(std::int64_t{1} << 40);
  }
  constexpr void operator()(auto& /*out*/, char /*letter*/) const {}
  constexpr void operator()(auto& out, int /*number*/) const { out('A', 'B'); }
  constexpr void operator()(auto& out, std::int64_t wide) const { out(wide >> 40, 2); }
};
static_assert(verify({.disks = 1}, recursion{by_type{}, true}).moves_played == 2);

// Every form of move that a recorder takes, from a solver with no arguments and no return type.

constexpr auto forms = [](auto& out) {
  out('a', peg::b);
  out(1, 1, 'C');
  out({peg::c, peg::a});
  out(std::pair{0, 1});
  out(std::tuple{1, 'B', 'A'});
  out(ct::disk_move{1, peg::a, peg::c});
};
static_assert(verify({.disks = 1}, recursion{forms}) == verdict{fault::none, 6});
static_assert(ct::list_of_moves<recursion<decltype(forms)>>);

// The deepest recursion, with a helper between each call and the next.

constexpr auto dive = [](auto& out, int levels) {
  const auto deeper = [&] { out.recurse(levels - 1); };
  levels == 1 ? out('A', 'C') : deeper();
};
static_assert(verify({.disks = 1}, recursion{dive, 160}));

// Random solvers, against the plain replay.

template <int Seed>
constexpr bool agrees = [] {
  if (random_solver::task(Seed).tower > 5) return true;  // Too long for the plain way.
  random_solver::plain_out<1000> list;
  random_solver::list_moves(Seed, list);
  ct::game replayed = random_solver::task(Seed).game(Seed), skipped = replayed;
  return verify(replayed, list) == verify(skipped, random_solver::recursion(Seed)) &&
         replayed.where() == skipped.where();
}();

template <int... Seed>
constexpr bool all_agree(std::integer_sequence<int, Seed...> /*seeds*/) {
  return (agrees<Seed> && ...);
}
static_assert(all_agree(std::make_integer_sequence<int, 40>{}));
