// The distance to the goal from every position, found at run time.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "../playing/game.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/rules.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "block.hpp"
#include "board.hpp"
#include "distances.hpp"
#include "search.hpp"

namespace cthanoi {

/// What a `distance_table` holds, for a puzzle that is known late or too large for the compiler.
/// The constructor searches, in the caller's storage, which must outlive the lookups.
class distance_search {
 public:
  /// Whether a board is within the limits of a search.
  [[nodiscard]] static constexpr bool takes(int disks, int pegs) noexcept {
    // If a block is a single position, a search takes about ten times the room and far more time.
    const bool has_tiny_blocks = pegs > int{detail::most_places};
    const std::uint64_t most = has_tiny_blocks ? max_search_positions / 16 : max_search_positions;
    return disks >= 0 && pegs >= 3 && pegs <= max_pegs &&
           detail::has_few_positions(disks, pegs, most);
  }

  /// The least size of the storage.
  [[nodiscard]] CTHANOI_MAY_REFUSE static constexpr std::size_t words_for(int disks, int pegs) {
    if (disks < 0) detail::error::disks_must_not_be_negative();
    detail::require_board(pegs);
    if (!takes(disks, pegs)) detail::error::a_search_takes_at_most_16777216_positions();
    return detail::search_words<bits>(detail::board(disks, pegs));
  }

  CTHANOI_MAY_REFUSE constexpr distance_search(const position& goal, int pegs,
                                               const move_rules& rules,
                                               std::span<std::uint64_t> storage)
      : words_(storage.data()) {
    detail::require_playable(goal, goal, pegs, rules);
    const std::size_t needed = words_for(goal.disks(), pegs);
    if (storage.size() < needed) detail::error::storage_is_smaller_than_words_for_says();

    board_ = detail::board(goal.disks(), pegs, rules);
    std::uint64_t* const words = storage.data();  // A span's iterators would cost a call a step.
    for (std::size_t i = 0; i < needed; ++i) words[i] = 0;
    detail::search<bits> search(board_, board_.number_of(goal), words);
    search.go_on(words, /*most_blocks=*/board_.positions());
  }

  /// To the tower on the puzzle's target.
  CTHANOI_MAY_REFUSE constexpr distance_search(const puzzle& problem,
                                               std::span<std::uint64_t> storage)
      : distance_search(detail::tower_of(problem, problem.to), problem.pegs, problem.rules,
                        storage) {}

  /// To a game's goal, on its pegs and by its rules. It is a template so that a user's braces never
  /// make a game.
  template <std::derived_from<game> Game>
  CTHANOI_MAY_REFUSE constexpr distance_search(const Game& played, std::span<std::uint64_t> storage)
      : distance_search(played.goal(), played.pegs(), played.rules(), storage) {}

  /// The fewest moves from a position to the goal.
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::uint32_t operator[](const position& where) const {
    return detail::distance_at<bits>(words_, board_.number_of(where));
  }

  /// The first of those moves, or nothing at the goal.
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::optional<disk_move> next_move(
      const position& where) const {
    const auto distance_of = [this](std::size_t number) {
      return detail::distance_at<bits>(words_, number);
    };
    return detail::move_nearer(board_, distance_of, where);
  }

  /// The number of positions.
  [[nodiscard]] constexpr std::size_t size() const noexcept { return board_.positions(); }

 private:
  static constexpr unsigned bits = 32;  // A distance is less than the number of positions.

  const std::uint64_t* words_;
  detail::board board_{0, 3};
};

}  // namespace cthanoi
