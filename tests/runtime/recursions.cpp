// A `recursion` in a running program, against the plain replay of all its moves.
#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>

#include "../random_solver.hpp"
#include "../solvers.hpp"
#include "catch.hpp"

namespace {

/// As `verify(game, list)`, but calls are skipped from the first on, as they are in the compiler.
template <std::size_t Shelves, class List>
ct::verdict verify_skipping(ct::game& game, const List& list) {
  constexpr ct::detail::call_budget budget{.shelves = Shelves, .depth = 512, .always_made = 0};
  ct::detail::replay so_far{game};
  const ct::verdict result =
      ct::detail::list_kind<List>::template judge_within<budget>(so_far, list);
  game = so_far.board;
  return result;
}

int moves_so_far = 0;

}  // namespace

TEST_CASE("a random solver with random bugs gets the verdict of its whole list") {
  std::map<ct::fault, int> met;
  for (int seed = 0; seed < 3000; ++seed) {
    const auto list = std::make_unique<random_solver::plain_out<50'000>>();
    random_solver::list_moves(seed, *list);
    const ct::game start = random_solver::task(seed).game(seed);
    ct::game replayed = start;
    const ct::verdict expected = ct::verify(replayed, *list);
    ++met[expected.fault];

    const auto compare = [&](auto verify) {
      ct::game game = start;
      const ct::verdict found = verify(game, random_solver::recursion(seed));
      if (found != expected || found.message() != expected.message() ||
          game.where() != replayed.where())
        FAIL("Seed " << seed << ": " << found << " in place of " << expected);
    };
    compare([](ct::game& game, const auto& calls) { return ct::verify(game, calls); });
    compare([](ct::game& game, const auto& calls) { return verify_skipping<16>(game, calls); });
    compare([](ct::game& game, const auto& calls) { return verify_skipping<1>(game, calls); });
  }
  CHECK(met.size() == 9);  // All but `too_long` and `unreadable`.
  CHECK(met[ct::fault::none] > 1000);
}

TEST_CASE("the largest puzzles are verified at run time too") {
  const int disks = GENERATE(0, 1, 15, 16, 33, 64);  // No constant, so the compiler cannot help.
  const ct::recursion usual{solvers::usual, disks, 'A', 'B', 'C'};
  const ct::verdict result = ct::verify_shortest({.disks = disks}, usual);
  CHECK(result);
  CHECK(result.moves_played == ct::move_count(disks));
  if (disks < 64) return;

  CHECK(ct::verify_shortest({.disks = 40, .rules = ct::move_rules::adjacent},
                            ct::recursion{solvers::adjacent, 40, 'A', 'C'}));
  CHECK(ct::verify_shortest({.disks = 255, .pegs = 4},
                            ct::recursion{solvers::frame_stewart, 4, 255, 'A', 'D', 'B', 'C'}));
}

TEST_CASE("a solver whose calls never repeat is judged rightly") {
  // The calls are numbered as the places of a binary heap are, and one may go wrong.
  const auto numbered = [](auto& out, int n, int from, int to, int call, int wrong) -> void {
    if (n == 0) return;
    out.recurse(n - 1, from, 3 - from - to, 2 * call, wrong);
    out(from, call == wrong ? from : to);
    out.recurse(n - 1, 3 - from - to, to, 2 * call + 1, wrong);
  };
  CHECK(ct::verify_shortest({.disks = 17}, ct::recursion{numbered, 17, 0, 2, 1, 0}));
  CHECK(ct::verify({.disks = 17}, ct::recursion{numbered, 17, 0, 2, 1, 131'071}) ==
        ct::verdict{ct::fault::same_peg, 131'070});
}

TEST_CASE("a short recursion makes every call, so state in a global variable is seen") {
  const auto tires = [](auto& out, int n, char from, char via, char to) -> void {
    if (n == 0) return;
    out.recurse(n - 1, from, to, via);
    out(from, ++moves_so_far == 32'000 ? from : to);
    out.recurse(n - 1, via, from, to);
  };
  CHECK(ct::verify({.disks = 15}, ct::recursion{tires, 15, 'A', 'B', 'C'}) ==
        ct::verdict{ct::fault::same_peg, 31'999});
}

TEST_CASE("a solver may catch its own exceptions") {
  const auto gives_up = [](auto& out, bool is_outer) -> void {
    if (!is_outer) throw std::runtime_error("no way");
    out('A', 'C');
    for (int tries = 0; tries < 600; ++tries) CHECK_THROWS(out.recurse(false));
  };
  CHECK(ct::verify({.disks = 1}, ct::recursion{gives_up, true}));
}

TEST_CASE("a recursion that is too deep or too long is an error, and its game is left as it was") {
  ct::game game{ct::puzzle{.disks = 65}};
  const auto dive = [](auto& out, int levels) -> void {
    if (levels == 512) out('A', 'C');
    if (levels != 1) out.recurse(levels - 1);
  };
  CHECK_THROWS_WITH(ct::verify(game, ct::recursion{dive, 513}), contains("no base case"));
  CHECK_THROWS_WITH(ct::verify(game, ct::recursion{dive, 0}), contains("no base case"));
  CHECK_THROWS_WITH(ct::verify(game, ct::recursion{solvers::usual, 65, 'A', 'B', 'C'}),
                    contains("more moves than 64 bits"));
  CHECK(game.where() == ct::position::tower(65, ct::peg::a));
  CHECK(ct::verify({.disks = 1}, ct::recursion{dive, 512}));

  // Here it is a known call, and not a single move, that takes the count past its limit.
  const auto to_and_fro = [](auto& out, int doublings) -> void {
    if (doublings == 0) out('A', 'B'), out('B', 'A');
    if (doublings > 0) out.recurse(doublings - 1), out.recurse(doublings - 1);
  };
  CHECK(ct::verify(game, ct::recursion{to_and_fro, 62}).moves_played == std::uint64_t{1} << 63);
  CHECK_THROWS_WITH(ct::verify(game, ct::recursion{to_and_fro, 63}), contains("64 bits"));
}
