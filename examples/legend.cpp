// The textbook solver, verified by the compiler for the 64 disks of the legend. With -DSHOW_ERROR
// it has a bug, and the error says where.
#include <cstdio>
#include <cthanoi/cthanoi.hpp>

namespace ct = cthanoi;

namespace before {

void hanoi(int n, char from, char via, char to) {
  if (n == 0) return;
  hanoi(n - 1, from, to, via);
  std::printf("%c->%c\n", from, to);
  hanoi(n - 1, via, from, to);
}

}  // namespace before

constexpr auto hanoi = [](auto& out, int n, char from, char via, char to) -> void {
  if (n == 0) return;
  out.recurse(n - 1, from, to, via);
  out(from, to);
  out.recurse(n - 1, via, from, to);
};

constexpr ct::recursion legend{hanoi, 64, 'A', 'B', 'C'};
static_assert(ct::holds<ct::verify_shortest({.disks = 64}, legend)>{});

constexpr auto solves = [](int n) {
  return ct::verify_shortest({.disks = n}, ct::recursion{hanoi, n, 'A', 'B', 'C'});
};
static_assert(ct::holds<ct::for_all<65, solves>>{});  // For 0 to 64 disks.

#ifdef SHOW_ERROR
constexpr auto slips = [](auto& out, int n, char from, char via, char to) -> void {
  if (n == 0) return;
  out.recurse(n - 1, from, to, via);
  out(from, n == 7 ? via : to);
  out.recurse(n - 1, via, from, to);
};
constexpr auto still_solves = [](int n) {
  return ct::verify_shortest({.disks = n}, ct::recursion{slips, n, 'A', 'B', 'C'});
};
static_assert(ct::holds<ct::for_all<65, still_solves>>{});
#endif

int main() { before::hanoi(2, 'A', 'B', 'C'); }
