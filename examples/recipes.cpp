// The recipes of docs/recipes.md that are a few lines each. Running it checks them.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace ct = cthanoi;

// A table that is chosen at run time.

using table = std::span<const ct::disk_move>;

template <int... Disks>
constexpr std::array<table, sizeof...(Disks)> list_tables(std::integer_sequence<int, Disks...>) {
  return {ct::moves<Disks>...};
}

constexpr auto tables = list_tables(std::make_integer_sequence<int, 9>{});  // For 0 to 8 disks.

table moves_for(std::size_t disks) { return tables.at(disks); }

// A hint in a game.

std::optional<ct::disk_move> hint_after_a_mistake() {
  ct::game game{ct::puzzle{.disks = 8, .pegs = 4}};
  std::vector<std::uint64_t> storage(ct::distance_search::words_for(8, 4));
  const ct::distance_search distances(game, storage);  // Search once, when the game begins.

  const ct::peg_move move{ct::peg::a, ct::peg::d};
  if (game.play(move) == ct::fault::none) game.undo(move);
  return distances.next_move(game.where());  // It is empty at the goal.
}

// The cost of a solution.

constexpr int distance_moved(ct::disk_move move) {
  const int steps = static_cast<int>(move.to) - static_cast<int>(move.from);
  return steps < 0 ? -steps : steps;
}
static_assert(ct::move_cost({.disks = 3}, distance_moved) == 10);

int main() {
  for (int disks = 0; disks <= 8; ++disks) {
    if (!ct::verify_shortest({.disks = disks}, moves_for(static_cast<std::size_t>(disks))))
      return 1;
  }
  return hint_after_a_mistake() ? 0 : 1;
}
