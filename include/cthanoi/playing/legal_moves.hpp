// The moves that a position allows.
#pragma once

#include <cstddef>

#include "../vocabulary/integer.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/rules.hpp"

namespace cthanoi::detail {

/// The `move_cursor` of `game::legal_moves`. There may be thousands of moves, so none is stored,
/// and each is found by counting from the first.
struct legal_move_cursor {
  using index_type = std::size_t;

  position where;
  int pegs = 3;
  move_rules rules{};

  static constexpr void seek(std::size_t /*k*/) noexcept {}
  static constexpr void advance(std::size_t /*k*/) noexcept {}
  [[nodiscard]] constexpr disk_move get(std::size_t k) const { return count_to(k).move; }
  [[nodiscard]] constexpr disk_move at(std::size_t k) const { return count_to(k).move; }
  [[nodiscard]] constexpr std::size_t size() const { return count_to(past_any_move).passed; }

 private:
  static constexpr std::size_t past_any_move = largest<std::size_t>();

  struct count {
    std::size_t passed;
    disk_move move;
  };

  /// Finds move `k`. If there are not so many, `passed` in the result is how many there are.
  ///
  /// Going up from the smallest disk, the first one on each peg is that peg's top disk. It may go
  /// to any peg that no smaller disk has covered, if the rules allow.
  [[nodiscard]] constexpr count count_to(std::size_t k) const {
    const bool is_restricted = rules.restricts(pegs);
    bool covered[max_pegs]{};
    auto uncovered = static_cast<std::size_t>(pegs);
    std::size_t passed = 0;

    for (int disk = 1; disk <= where.disks(); ++disk) {
      const peg from = where.peg_of(disk);
      if (covered[index_of(from)]) continue;
      covered[index_of(from)] = true;
      --uncovered;

      // With no rules the disk has a move to each uncovered peg, and all can be passed at once.
      if (!is_restricted && passed + uncovered <= k) {
        passed += uncovered;
        continue;
      }
      for (int to = 0; to < pegs; ++to) {
        if (covered[to] || (is_restricted && !rules.allows(from, nth_peg(to), pegs))) continue;
        if (passed == k) return {passed, {disk, from, nth_peg(to)}};
        ++passed;
      }
    }
    return {passed, {}};
  }
};

}  // namespace cthanoi::detail
