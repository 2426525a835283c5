// Prints the least CPU seconds that a distance table takes for a million distances, and then for a
// million hints, at random positions.
#include <cstdint>
#include <cthanoi/cthanoi.hpp>
#include <random>
#include <vector>

#include "timing.hpp"

#ifndef DISKS
#define DISKS 3
#endif

namespace ct = cthanoi;

int main() {
  constexpr const auto& table = ct::distance_table<ct::puzzle{.disks = DISKS, .pegs = 4}>;
  std::mt19937 random(DISKS);  // NOLINT(bugprone-random-generator-seed): runs must be alike
  std::vector<ct::position> positions(4000, ct::position::tower(DISKS, ct::peg::a));
  for (ct::position& where : positions) {
    for (int disk = 1; disk <= DISKS; ++disk) where.place(disk, ct::nth_peg(random() % 4));
  }

  const auto time = [&](auto ask) {
    return time_in_turns([&] {
      std::uint64_t sum = 0;
      for (int round = 0; round < 250; ++round) {
        for (const ct::position& where : positions) sum = sum * 3 + ask(where);
      }
      return sum;
    });
  };
  time([](const ct::position& where) { return table[where]; });
  time([](const ct::position& where) {
    return table.next_move(where).value_or(ct::disk_move{}).disk;
  });
}
