// Prints the least CPU seconds that the formula by hand and `solution_of` take to hash the moves of
// a tower whose height is a constant.
#include <bit>
#include <cstdint>
#include <cthanoi/tables.hpp>

#include "timing.hpp"

namespace {

constexpr cthanoi::puzzle tower{.disks = 27};

std::uint64_t mix(std::uint64_t hash, std::uint64_t disk, std::uint64_t from, std::uint64_t to) {
  return hash * 31 + (disk * 9 + from * 3 + to);
}

[[gnu::noinline]] std::uint64_t by_hand(std::uint64_t hash) {
  for (std::uint64_t m = 1; m < std::uint64_t{1} << tower.disks; ++m) {
    const auto disk = static_cast<std::uint64_t>(std::countr_zero(m)) + 1;
    hash = mix(hash, disk, (m & (m - 1)) % 3, ((m | (m - 1)) + 1) % 3);
  }
  return hash;
}

[[gnu::noinline]] std::uint64_t by_walking(std::uint64_t hash) {
  for (const cthanoi::disk_move move : cthanoi::solution_of<tower>) {
    hash = mix(hash, move.disk, static_cast<std::uint64_t>(move.from),
               static_cast<std::uint64_t>(move.to));
  }
  return hash;
}

}  // namespace

int main() {
  const volatile std::uint64_t seed = 0;
  return time_in_turns([&] { return by_hand(seed); }, [&] { return by_walking(seed); }) ? 0 : 1;
}
