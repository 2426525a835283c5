// The moves that a position allows.
#pragma once

#include <cstddef>

#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/rules.hpp"

namespace cthanoi::detail {

/// A top disk may go to any peg that has no smaller disk, if the rules allow. It is a
/// `move_cursor`.
struct legal_move_cursor {
  using index_type = std::size_t;

  position where;
  int pegs = 3;
  move_rules rules{};

  static constexpr void seek(std::size_t /*k*/) noexcept {}
  static constexpr void advance(std::size_t /*k*/) noexcept {}
  [[nodiscard]] constexpr disk_move get(std::size_t k) const { return at(k); }
  [[nodiscard]] constexpr disk_move at(std::size_t k) const { return skip(k); }

  [[nodiscard]] constexpr std::size_t size() const {
    std::size_t left = ~std::size_t{0};
    static_cast<void>(skip(left));
    return ~left;
  }

 private:
  /// The move after `k` others. If there are too few, it takes their number off `k`.
  constexpr disk_move skip(std::size_t& k) const {
    bool covered[max_pegs]{};
    const bool restricted = rules.restricts(pegs);
    auto open = static_cast<std::size_t>(pegs);
    for (int disk = 1; disk <= where.disks(); ++disk) {
      const peg from = where.peg_of(disk);
      if (covered[index_of(from)]) continue;
      covered[index_of(from)] = true;
      if (k >= --open && !restricted) {
        k -= open;
        continue;
      }
      for (int to = 0; to < pegs; ++to) {
        if (covered[to] || (restricted && !rules.allows(from, nth_peg(to), pegs))) continue;
        if (k-- == 0) return {disk, from, nth_peg(to)};
      }
    }
    return {};
  }
};

}  // namespace cthanoi::detail
