// Ways to use a table. `run` compiles them one at a time and inspects the object files.
#include <array>
#include <cstddef>
#include <cthanoi/tables.hpp>

#ifndef TABLE
#define TABLE moves<3>
#endif

constexpr std::uint64_t height(const cthanoi::placed_move& move) {
  return static_cast<std::uint64_t>(move.to_height);
}

constexpr std::uint64_t square(std::size_t k) { return std::uint64_t{k} * k; }

/// Its scratch space is far larger than its rows.
struct tally {
  std::array<std::uint64_t, 500> rows{};
  std::uint64_t scratch[3000]{1};
  std::size_t k = 0;

  static constexpr tally start() { return {}; }
  static constexpr bool step(tally& now) {
    now.scratch[now.k + 1] = 3 * now.scratch[now.k];
    now.rows[now.k % 500] += now.scratch[now.k];
    return ++now.k < 2999;
  }
};

namespace cthanoi {
inline constexpr auto iterated = iterate<tally::start, tally::step>.rows;
}

#if defined(WITH_DISTANCES) || defined(WITH_POSITIONS)
#include <cthanoi/cthanoi.hpp>
#endif

#ifdef WITH_DISTANCES
namespace cthanoi {

/// A distance table, looked up by a number as the others are.
inline constexpr struct by_number {
  static constexpr const auto& table = distance_table<puzzle{.disks = 6, .pegs = 4}>;

  static constexpr std::size_t size() { return table.size(); }

  [[gnu::flatten]] constexpr std::uint64_t operator[](std::size_t k) const {
    position where = position::tower(6, peg::a);
    where.place(6, nth_peg(k % 4));
    return table[where];
  }
} distances;

}  // namespace cthanoi
#endif

#ifdef USE_at_any_index
auto look_up(std::size_t k) { return cthanoi::TABLE[k]; }
#endif

#ifdef USE_from_another_unit
auto look_up_too(std::size_t k) { return cthanoi::TABLE[k]; }
int main() {}
#endif

#ifdef USE_at_a_constant_index
// By its members: g++ 12 folds no copy of a whole struct out of an array, whoever made the array.
static int number_of(const cthanoi::disk_move& move) {
  return move.disk + static_cast<int>(move.to);
}
static int number_of(std::uint64_t count) { return static_cast<int>(count); }
#ifdef WITH_DISTANCES  // Nor does it fold the loop that reads a position.
constexpr std::uint64_t distance = cthanoi::TABLE[37];
int look_up_one() { return number_of(distance); }
#else
int look_up_one() { return number_of(cthanoi::TABLE[37]); }
#endif
#endif

#ifdef USE_only_in_the_compiler
static_assert(cthanoi::TABLE.size() > 1);
#endif
