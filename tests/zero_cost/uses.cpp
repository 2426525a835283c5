// Ways to use a table. `run` compiles them one at a time and inspects the object files.
#include <cstddef>
#include <cthanoi/tables.hpp>

#ifndef TABLE
#define TABLE moves<3>
#endif

constexpr std::uint64_t height(const cthanoi::placed_move& move) {
  return static_cast<std::uint64_t>(move.to_height);
}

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
int look_up_one() { return number_of(cthanoi::TABLE[37]); }
#endif

#ifdef USE_only_in_the_compiler
static_assert(cthanoi::TABLE.size() > 0);
#endif
