// Right solvers for a `recursion`, as users write them.
#pragma once

namespace solvers {

inline constexpr auto usual = [](auto& out, int n, char from, char via, char to) -> void {
  if (n == 0) return;
  out.recurse(n - 1, from, to, via);
  out(from, to);
  out.recurse(n - 1, via, from, to);
};

/// From one end of three pegs to the other, by way of the middle.
inline constexpr auto adjacent = [](auto& out, int n, char from, char to) -> void {
  if (n == 0) return;
  out.recurse(n - 1, from, to);
  out(n, from, 'B');
  out.recurse(n - 1, to, from);
  out(n, 'B', to);
  out.recurse(n - 1, from, to);
};

/// How many of `n` disks go by three pegs: the most whose triangular number is at most `n`.
constexpr int not_parked(int n) {
  int rest = 1;
  while ((rest + 1) * (rest + 2) / 2 <= n) ++rest;
  return rest;
}

/// It is written so that few of its calls repeat. The spares are passed on in such an order that
/// all 24 orders of the pegs occur. And a call on three pegs does not say which disks it moves, so
/// the same arguments come with 22 different sets of them.
inline constexpr auto frame_stewart = [](auto& out, int pegs, int n, char from, char to, char spare,
                                         char other) -> void {
  if (n == 0) return;
  if (pegs == 3) {
    out.recurse(3, n - 1, from, spare, to, other);
    out(from, to);
    out.recurse(3, n - 1, spare, to, from, other);
    return;
  }
  const int rest = not_parked(n);
  out.recurse(4, n - rest, from, spare, other, to);
  out.recurse(3, rest, from, to, other, spare);
  out.recurse(4, n - rest, spare, to, from, other);
};

}  // namespace solvers
