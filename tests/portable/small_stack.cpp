// The recursions that need the most stack at run time. In WebAssembly they must fit 64 kB.
#include <cthanoi/cthanoi.hpp>

#include "../solvers.hpp"

namespace ct = cthanoi;

static bool is_refused_without_a_base_case(int disks) {
  const auto endless = [](auto& out, int n, char from, char via, char to) -> void {
    out.recurse(n - 1, from, to, via);
    out(from, to);
  };
  try {
    static_cast<void>(ct::verify({.disks = disks}, ct::recursion{endless, disks, 'A', 'B', 'C'}));
  } catch (const ct::hanoi_error&) {
    return true;
  }
  return false;
}

static bool solves(int disks) {
  const ct::recursion on_three{solvers::usual, disks, 'A', 'B', 'C'};
  const ct::recursion on_four{solvers::frame_stewart, 4, disks, 'A', 'D', 'B', 'C'};
  return ct::verify_shortest({.disks = disks}, on_three) &&
         ct::verify_shortest({.disks = disks, .pegs = 4}, on_four);
}

int main(int count, char** /*arguments*/) {
  const int disks = 64 * count;  // No constant, so the compiler cannot help.
  return solves(disks) && is_refused_without_a_base_case(disks) ? 0 : 1;
}
