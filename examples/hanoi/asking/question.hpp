// What the user asks about: a tower to carry, or two positions to join.
#pragma once

#include <cstdint>
#include <cthanoi/cthanoi.hpp>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "../commands/arguments.hpp"
#include "../io/input.hpp"
#include "peg_names.hpp"

namespace program {

class question {
 public:
  /// Checks all the arguments but N, which may come later from standard input. With `first_peg`,
  /// the pegs' labels are the numbers from there on.
  explicit question(const arguments& given, std::optional<int> first_peg = std::nullopt);

  /// Sets the number of disks from N, unless --start has. There are no answers before that.
  void require_disks(const arguments::text& disks, int most);

  /// The same, then calls `answer`. Without N it does so for each number on standard input.
  void for_each(const arguments::text& disks, int most, const std::function<void()>& answer);

  [[nodiscard]] const ct::puzzle& tower() const { return tower_; }
  [[nodiscard]] int pegs() const { return tower_.pegs; }
  [[nodiscard]] const peg_names& labels() const { return labels_; }
  [[nodiscard]] ct::position start() const;
  [[nodiscard]] ct::position goal() const;

  [[nodiscard]] ct::game game() const { return {start(), goal(), pegs(), tower_.rules}; }

  /// The tower whose recursion answers the question, if one does.
  [[nodiscard]] const std::optional<ct::puzzle>& as_tower() const { return recursion_; }

  /// Whether no recursion applies, so that the answer takes a search.
  [[nodiscard]] bool needs_search() const { return strategy_ == strategy::search; }

  /// Whether the next three functions can answer. If not, they refuse.
  [[nodiscard]] bool has_solution() const {
    return !needs_search() || ct::distance_search::takes(tower_.disks, pegs());
  }
  [[nodiscard]] big_int move_count() const;
  [[nodiscard]] ct::position position_after(const big_int& moves) const;

  /// The fewest moves from a position to the goal, or nothing if that takes too large a search.
  [[nodiscard]] std::optional<big_int> moves_left(const ct::position& where) const;

  /// Calls `use` with the moves as a range, indexed by 64 bits if they are enough.
  void with_moves(auto use) const {
    if (needs_search()) return use(searched_moves());
    if (strategy_ == strategy::route) {
      use(ct::route<big_int>(start(), goal()));
    } else if (move_count() <= std::numeric_limits<std::uint64_t>::max()) {
      use(ct::solution(*recursion_));
    } else {
      use(ct::solution<big_int>(*recursion_));
    }
  }

 private:
  enum class strategy : std::uint8_t { recursion, route, search };

  struct ends {
    ct::position start;
    ct::position goal;
  };

  /// Whether `route` joins any two positions on this board.
  [[nodiscard]] bool has_routes() const { return pegs() == 3 && !tower_.rules.restricts(3); }

  /// It is called whenever the puzzle changes, and every answer follows its choice.
  void choose_strategy();
  [[nodiscard]] std::optional<ct::puzzle> tower_with_a_recursion() const;

  [[nodiscard]] const std::vector<ct::disk_move>& searched_moves() const;

  ct::puzzle tower_;
  peg_names labels_;
  std::optional<ends> ends_;
  strategy strategy_ = strategy::recursion;
  std::optional<ct::puzzle> recursion_;  // The tower, if that is the strategy.
  mutable std::optional<std::vector<ct::disk_move>> searched_;  // Found when first wanted.
};

}  // namespace program
