// Prints the least CPU seconds that a plain recursion, solution() and for_each_move() take for the
// same work on each move: a hash, which depends on the order, and then a sum, which does not. Three
// pegs come first, then four.
#include <cstdint>
#include <cthanoi/cthanoi.hpp>

#include "timing.hpp"

namespace {

struct hash {
  std::uint64_t value = 0;
  void operator()(unsigned disk, unsigned from, unsigned to) {
    value = value * 31 + (disk * 9 + from * 3 + to);
  }
};

struct sum {
  std::uint64_t value = 0;
  void operator()(unsigned disk, unsigned from, unsigned to) {
    value += disk ^ from << 3 ^ to << 5;
  }
};

void on_three(unsigned n, unsigned smaller, unsigned from, unsigned to, unsigned spare,
              auto& work) {
  if (n == 0) return;
  on_three(n - 1, smaller, from, spare, to, work);
  work(smaller + n, from, to);
  on_three(n - 1, smaller, spare, to, from, work);
}

void on_four(unsigned n, unsigned from, unsigned to, unsigned spare, auto& work) {
  if (n == 0) return;
  const auto parked = static_cast<unsigned>(cthanoi::split_table<200, 4>[n]);
  on_four(parked, from, spare, to, work);
  on_three(n - parked, parked, from, to, 2, work);
  on_four(parked, spare, to, from, work);
}

template <class Work>
[[gnu::noinline]] std::uint64_t by_recursion(int disks, int pegs) {
  Work work;
  if (pegs == 3) on_three(static_cast<unsigned>(disks), 0, 0, 2, 1, work);
  if (pegs == 4) on_four(static_cast<unsigned>(disks), 0, 3, 1, work);
  return work.value;
}

template <class Work>
[[gnu::noinline]] std::uint64_t by_walking(int disks, int pegs) {
  Work work;
  for (const cthanoi::disk_move move : cthanoi::solution({.disks = disks, .pegs = pegs})) {
    work(move.disk, static_cast<unsigned>(move.from), static_cast<unsigned>(move.to));
  }
  return work.value;
}

template <class Work>
[[gnu::noinline]] std::uint64_t by_visiting(int disks, int pegs) {
  Work work;
  cthanoi::for_each_move({.disks = disks, .pegs = pegs}, [&](cthanoi::disk_move move) {
    work(move.disk, static_cast<unsigned>(move.from), static_cast<unsigned>(move.to));
  });
  return work.value;
}

template <class Work>
bool compare(int disks, int pegs) {
  const volatile int hidden[] = {disks, pegs};
  return time_in_turns([&] { return by_recursion<Work>(hidden[0], hidden[1]); },
                       [&] { return by_walking<Work>(hidden[0], hidden[1]); },
                       [&] { return by_visiting<Work>(hidden[0], hidden[1]); });
}

}  // namespace

int main() {
  const bool agree =
      compare<hash>(28, 3) && compare<sum>(28, 3) && compare<hash>(200, 4) && compare<sum>(200, 4);
  return agree ? 0 : 1;
}
