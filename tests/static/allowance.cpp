// What fits one of a user's constant expressions at the compiler's default limits: the tables in
// docs/limits.md. Programs rely on these sizes, so they may rise but never fall.
#include <array>
#include <cstddef>
#include <cthanoi/cthanoi.hpp>
#include <string_view>

namespace ct = cthanoi;  // NOLINT(misc-unused-alias-decls): every case uses it

constexpr int most_disks([[maybe_unused]] int on_gcc, [[maybe_unused]] int on_clang) {
#ifdef __clang__
  return on_clang;
#else
  return on_gcc;
#endif
}

#ifdef CASE_array
static_assert(ct::verify({.disks = 17}, ct::moves<17>));
#endif

#ifdef CASE_array_under_rules
constexpr ct::puzzle line{.disks = most_disks(10, 9), .rules = ct::move_rules::adjacent};
static_assert(ct::verify(line, ct::moves_of<line>));
#endif

#ifdef CASE_recorder
constexpr int disks = most_disks(16, 14);

struct solver {
  ct::recorder<ct::move_count(disks)> out;

  constexpr void hanoi(int n, char from, char via, char to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, via);
    out(from, to);
    hanoi(n - 1, via, from, to);
  }
};

constexpr ct::verdict solve_and_verify() {
  solver mine;
  mine.hanoi(disks, 'A', 'B', 'C');
  return ct::verify({.disks = disks}, mine.out);
}
static_assert(solve_and_verify());
#endif

#ifdef CASE_text
constexpr int disks = most_disks(11, 9);

constexpr auto arrows = [] {
  const auto letter = [](ct::peg which) {
    return static_cast<char>('A' + static_cast<int>(which));
  };
  std::array<char, 5 * ct::move_count(disks)> lines{};
  std::size_t size = 0;
  for (const ct::disk_move move : ct::moves<disks>) {
    for (const char c : {letter(move.from), '-', '>', letter(move.to), '\n'}) lines[size++] = c;
  }
  return lines;
}();
static_assert(ct::verify({.disks = disks}, std::string_view(arrows.data(), arrows.size())));
#endif

#ifdef CASE_recursion
#include "../solvers.hpp"

static_assert(ct::verify_shortest({.disks = 255, .pegs = 4},
                                  ct::recursion{solvers::frame_stewart, 4, 255, 'A', 'D', 'B',
                                                'C'}));
#endif

#ifdef CASE_no_call_repeats
constexpr auto numbered = [](auto& out, int n, char from, char via, char to, int call) -> void {
  if (n == 0) return;
  out.recurse(n - 1, from, to, via, 2 * call);
  out(from, to);
  out.recurse(n - 1, via, from, to, 2 * call + 1);
};
constexpr int disks = most_disks(13, 12);
static_assert(ct::verify({.disks = disks}, ct::recursion{numbered, disks, 'A', 'B', 'C', 1}));
#endif
