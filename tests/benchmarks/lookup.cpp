// Prints the least CPU seconds that each way of finding the k-th move takes at the same random k.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>
#include <random>
#include <vector>

#include "timing.hpp"

#ifndef DISKS
#define DISKS 5
#endif

namespace ct = cthanoi;

namespace {

/// Baseline: the well-known formula, for the tower that goes from peg 0 to peg 2 if it is odd.
ct::disk_move by_bits(std::uint64_t k) {
  const std::uint64_t m = k + 1;
  ct::disk_move move{};
  move.disk = static_cast<std::uint16_t>(std::countr_zero(m) + 1);
  move.from = static_cast<ct::peg>((m & k) % 3);
  move.to = static_cast<ct::peg>(((m | k) + 1) % 3);
  return move;
}

/// Baseline: down through the tables of splits and counts on four pegs, and then by the formula.
ct::disk_move by_hand(std::size_t n, std::uint64_t k) {
  ct::peg from = ct::peg::a, spare = ct::peg::b, to = ct::peg::d;
  while (true) {
    const auto parked = static_cast<std::size_t>(ct::split_table<64, 4>[n]);
    const std::uint64_t park = ct::count_table<64, 4>[parked];
    const std::uint64_t rest = (std::uint64_t{1} << (n - parked)) - 1;
    if (k < park) {
      std::swap(to, spare);
    } else if (k - park >= rest) {
      k -= park + rest;
      std::swap(from, spare);
    } else {
      const bool odd = (n - parked) % 2 == 1;
      const ct::peg pegs[] = {from, odd ? ct::peg::c : to, odd ? to : ct::peg::c};
      ct::disk_move move = by_bits(k - park);
      move.disk = static_cast<std::uint16_t>(move.disk + parked);
      move.from = pegs[static_cast<int>(move.from)];
      move.to = pegs[static_cast<int>(move.to)];
      return move;
    }
    n = parked;
  }
}

/// Times each way on four million indices below `size`, and returns whether they all agree.
bool compare(std::uint64_t size, const auto&... ways) {
  std::mt19937_64 random(size);
  std::vector<std::uint64_t> indices(std::size_t{1} << 16);
  for (std::uint64_t& k : indices) k = random() % size;
  const auto look_up_all = [&](const auto& way) {
    std::uint64_t hash = 0;
    for (int round = 0; round < 64; ++round) {
      for (const std::uint64_t k : indices) {
        const ct::disk_move move = way(k);
        hash = hash * 31 + (move.disk * 16U + static_cast<unsigned>(move.from) * 4 +
                            static_cast<unsigned>(move.to));
      }
    }
    return hash;
  };
  return time_in_turns([&] { return look_up_all(ways); }...);
}

auto subscript(const auto& list) {
  return [&list](std::uint64_t k) { return list[k]; };
}

}  // namespace

int main() {
  const volatile int sixty_three = 63, sixty_four = 64, stored = DISKS;
  const auto three = ct::solution({.disks = sixty_three});
  const auto four = ct::solution({.disks = sixty_four, .pegs = 4});
  const auto lazy = ct::solution({.disks = stored});
  const auto hand = [n = static_cast<std::size_t>(sixty_four)](auto k) { return by_hand(n, k); };
  const bool agree = compare(
                         three.size(), [](std::uint64_t k) { return by_bits(k); }, subscript(three),
                         subscript(ct::solution_of<ct::puzzle{.disks = 63}>)) &&
                     compare(four.size(), hand, subscript(four),
                             subscript(ct::solution_of<ct::puzzle{.disks = 64, .pegs = 4}>)) &&
                     compare(lazy.size(), subscript(lazy), subscript(ct::moves<DISKS>),
                             subscript(ct::packed_moves<DISKS>));
  return agree ? 0 : 1;
}
