// Every position as a number, and the moves between those numbers.
//
// Write the number in base `pegs`. Each digit is then the peg of one disk, and the last digit is
// that of the smallest. On four pegs, 201 has disk 1 on B, disk 2 on A and disk 3 on C.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/rules.hpp"

namespace cthanoi::detail {

/// `pegs` to the power of `disks`. To avoid overflow, it stops once it is past
/// `max_search_positions`.
constexpr std::uint64_t count_positions(int disks, int pegs) noexcept {
  std::uint64_t count = 1;
  for (; disks > 0 && count <= max_search_positions; --disks) count *= static_cast<unsigned>(pegs);
  return count;
}

/// Whether a board has at most `most` positions, and the address space has a word for each.
constexpr bool has_few_positions(int disks, int pegs, std::uint64_t most) noexcept {
  const std::uint64_t positions = count_positions(disks, pegs);
  return positions <= most && positions <= largest_object / sizeof(std::uint64_t);
}

/// A search starts at the goal, so it goes `backwards`: it makes the moves that undo a legal one.
/// That matters only under rules such as `cyclic`, where a move may be allowed one way only.
enum class going : std::uint8_t { forwards, backwards };

/// Clang allows a constant evaluation about a million statements, and a page aims well below that.
inline constexpr std::int32_t statements_a_page = 400'000;

class board {
 public:
  constexpr board(int disks, int pegs, const move_rules& rules = {}) noexcept
      : disks_(disks),
        pegs_(static_cast<std::size_t>(pegs)),
        positions_(as_size(count_positions(disks, pegs))),
        rules_(rules),
        is_restricted_(rules.restricts(pegs)),
        is_row_or_ring_(rules.detail.kind == rule_kind::adjacent ||
                        rules.detail.kind == rule_kind::cyclic) {}

  [[nodiscard]] constexpr std::size_t pegs() const noexcept { return pegs_; }
  [[nodiscard]] constexpr std::size_t positions() const noexcept { return positions_; }

  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::size_t number_of(const position& where) const {
    if (where.disks() != disks_) error::position_and_puzzle_differ_in_number_of_disks();
    std::size_t number = 0;
    // This loop is most of a lookup. For a table, clang unrolls it unasked.
#if defined(__GNUC__) && !defined(__clang__) && !defined(__NVCC__) && !defined(__OPTIMIZE_SIZE__)
#pragma GCC unroll 10
#endif
    for (int disk = disks_; disk > 0; --disk) {
      const auto digit = static_cast<std::size_t>(where.peg_of(disk));
      if (digit >= pegs_) error::no_such_peg();
      number = number * pegs_ + digit;
    }
    return number;
  }

  /// Calls `visit(from, to, after)` for each legal move in a position, by disk and then by target.
  /// `after` is the number of the position that the move leads to.
  ///
  /// `count` is pegs^d, where d is the number of disks in `number`. For a whole position it is
  /// `positions()`. block.hpp also asks about the smallest or the largest few disks alone.
  constexpr void for_each_move(std::size_t number, std::size_t count, going way,
                               auto&& visit) const {
    const std::size_t pegs = pegs_;  // A local costs the compiler less than a member.
    bool covered[max_pegs]{};        // By this disk or a smaller one.
    std::size_t uncovered = pegs;

    // `unit` is what this disk's digit is worth. A disk needs two uncovered pegs to move.
    for (std::size_t unit = 1; unit < count && uncovered > 1; unit *= pegs) {
      const std::size_t from = number / unit % pegs;
      if (covered[from]) continue;
      covered[from] = true;
      --uncovered;
      for (std::size_t to = 0; to < pegs; to = is_row_or_ring_ ? next_target(from, to) : to + 1) {
        if (!covered[to] && (!is_restricted_ || allows(from, to, way)))
          visit(from, to, number - from * unit + to * unit);
      }
    }
  }

  /// `for_each_move` tries no more moves than this.
  [[nodiscard]] constexpr int most_moves() const noexcept {
    const auto pegs = static_cast<int>(pegs_);
    const int movable_disks = disks_ < pegs ? disks_ : pegs - 1;
    const int targets = is_row_or_ring_ && pegs > most_targets ? most_targets : pegs;
    return movable_disks * targets;
  }

  /// Roughly the most statements that `for_each_move` takes with a short `visit`.
  ///
  /// Estimates such as this one, counted from the code, choose the size of a page. If one is too
  /// low, a page fails and a shorter one is tried, which only costs time.
  [[nodiscard]] constexpr int statements_for_moves() const noexcept {
    const int for_a_disk = 4;
    const int for_a_move = is_restricted_ ? 20 : 8;
    return for_a_disk * disks_ + for_a_move * most_moves();
  }

 private:
  /// Under `adjacent` the pegs are a row, and under `cyclic` a ring. There a disk can only go to a
  /// peg beside its own, or round from one end to the other. So these targets are enough to try,
  /// which on 64 pegs saves most of a search:   0,   from - 1,   from,   from + 1,   the last peg.
  /// `from` itself does no harm among them, as the disk that is to move covers it.
  static constexpr int most_targets = 5;

  /// The one of those that comes after `to`. From peg 5 of 10, they are 0, 4, 5, 6 and 9.
  [[nodiscard]] constexpr std::size_t next_target(std::size_t from, std::size_t to) const noexcept {
    if (to + 2 < from) return from - 1;                       // From 0 over the gap to 4.
    return to > from && to + 2 < pegs_ ? pegs_ - 1 : to + 1;  // From 6 over the gap to 9.
  }

  [[nodiscard]] constexpr bool allows(std::size_t from, std::size_t to, going way) const noexcept {
    return way == going::forwards ? rules_.allows(static_cast<peg>(from), static_cast<peg>(to),
                                                  static_cast<int>(pegs_))
                                  : rules_.allows(static_cast<peg>(to), static_cast<peg>(from),
                                                  static_cast<int>(pegs_));
  }

  int disks_;
  std::size_t pegs_;
  std::size_t positions_;
  move_rules rules_;
  bool is_restricted_;
  bool is_row_or_ring_;
};

template <puzzle P>
inline constexpr board board_of{P.disks, P.pegs, P.rules};

}  // namespace cthanoi::detail
