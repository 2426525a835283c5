// Every position as a number, and the moves between those numbers.
//
// A number's digits, in base `pegs`, are the pegs of the disks, with the smallest disk's last. So
// the positions that differ only in the smallest few disks are neighbours: a block. A block has as
// many disks as let one 64-bit word hold a bit for each of its positions.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../vocabulary/error.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/rules.hpp"

namespace cthanoi::detail {

/// Some of the positions of one block.
using position_set = std::uint64_t;

/// pegs^disks, or, if that is above `max_search_positions`, some other number that is.
constexpr std::uint64_t count_positions(int disks, int pegs) noexcept {
  std::uint64_t count = 1;
  for (; disks > 0 && count <= max_search_positions; --disks) count *= static_cast<unsigned>(pegs);
  return count;
}

/// Whether a board has at most `most` positions, and the address space has room to search them.
constexpr bool has_few_positions(int disks, int pegs, std::uint64_t most) noexcept {
  return count_positions(disks, pegs) <= (most < largest_object / 8 ? most : largest_object / 8);
}

struct board {
  int disks;
  int pegs;
  move_rules rules;
  bool restricted;
  bool neighbours_only;
  std::size_t positions;

  constexpr board(int disk_count, int peg_count, const move_rules& allowed = {}) noexcept
      : disks(disk_count),
        pegs(peg_count),
        rules(allowed),
        restricted(allowed.restricts(peg_count)),
        neighbours_only(restricted && allowed.detail.kind != rule_kind::listed),
        positions(static_cast<std::size_t>(count_positions(disk_count, peg_count))) {}

  [[nodiscard]] constexpr std::size_t base() const noexcept {
    return static_cast<std::size_t>(pegs);
  }

  [[nodiscard]] constexpr std::size_t block_size() const noexcept {
    std::size_t size = 1;
    while (size < positions && size * base() <= 64) size *= base();
    return size;
  }

  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::size_t number_of(const position& where) const {
    if (where.disks() != disks) error::position_and_puzzle_differ_in_number_of_disks();
    std::size_t number = 0;
    for (int disk = disks; disk > 0; --disk) {
      const auto digit = static_cast<std::size_t>(where.peg_of(disk));
      if (digit >= base()) error::no_such_peg();
      number = number * base() + digit;
    }
    return number;
  }

  /// Calls `visit(from, to, after)` for each legal move, by disk and then by target. `number` is
  /// one of `count`: a position, a place in a block, or a block, whose own disks are then left out.
  /// Going `backwards`, the moves are those that undo a legal one.
  constexpr void for_each_move(std::size_t number, std::size_t count, bool backwards,
                               auto&& visit) const {
    const std::size_t all = base();
    bool covered[max_pegs]{};
    for (std::size_t unit = 1, open = all; unit < count && open > 1; unit *= all) {
      const std::size_t from = number / unit % all;
      if (covered[from]) continue;
      covered[from] = true, --open;
      for (std::size_t to = 0; to < all; to = neighbours_only ? next_to_try(from, to) : to + 1) {
        if (!covered[to] && (!restricted || (backwards ? allows(to, from) : allows(from, to))))
          visit(from, to, number - from * unit + to * unit);
      }
    }
  }

  /// No position has more moves than this.
  [[nodiscard]] constexpr int most_moves() const noexcept {
    return (disks < pegs ? disks : pegs - 1) * (neighbours_only && pegs > 5 ? 5 : pegs);
  }

  /// Roughly the most that `for_each_move` runs, to size the pages of work by.
  [[nodiscard]] constexpr int statements_for_moves() const noexcept {
    return 4 * disks + (restricted ? 20 : 6) * most_moves();
  }

  /// Jumps over the pegs that are neither beside `from` nor at an end of the row.
  [[nodiscard]] constexpr std::size_t next_to_try(std::size_t from, std::size_t to) const noexcept {
    return to + 2 < from ? from - 1 : (to > from && to + 2 < base() ? base() - 1 : to + 1);
  }

  [[nodiscard]] constexpr bool allows(std::size_t from, std::size_t to) const noexcept {
    return rules.allows(static_cast<peg>(from), static_cast<peg>(to), pegs);
  }
};

/// What all the blocks of a board have in common.
struct block_moves {
  std::size_t size;
  position_set leading_to[64]{};      // Those from which a move of the block's disks leads to each.
  position_set clear_of[max_pegs]{};  // Those in which none of its disks is on a peg.
  position_set roomy = 0;             // Those that leave two pegs clear.

  constexpr explicit block_moves(const board& all) : size(all.block_size()) {
    for (std::size_t on = 0; on < all.base(); ++on) clear_of[on] = ~position_set{0} >> (64 - size);
    for (std::size_t place = 0; place < size; ++place) {
      const position_set one = position_set{1} << place;
      all.for_each_move(place, size, false, [&](std::size_t, std::size_t, std::size_t after) {
        leading_to[after] |= one;
      });
      for (std::size_t unit = 1; unit < size; unit *= all.base())
        clear_of[place / unit % all.base()] &= ~one;
    }
    position_set once = 0;
    for (std::size_t on = 0; on < all.base(); ++on)
      roomy |= once & clear_of[on], once |= clear_of[on];
  }
};

/// The place of the one position in a set is `bit_places.of[set % 67]`: no two powers of two below
/// 2^64 leave the same remainder. `std::countr_zero` would cost the compiler several calls.
struct places_by_remainder {
  std::uint8_t of[67]{};

  constexpr places_by_remainder() {
    for (std::uint8_t place = 0; place < 64; ++place) of[(position_set{1} << place) % 67] = place;
  }
};

inline constexpr places_by_remainder bit_places;

}  // namespace cthanoi::detail
