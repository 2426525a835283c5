// Where the disks stand.
#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <string_view>

#include "error.hpp"
#include "inlining.hpp"
#include "integer.hpp"
#include "limits.hpp"
#include "peg.hpp"
#include "puzzle.hpp"

namespace cthanoi {

/// The peg of each disk. Disks on a peg lie in order of size, so every position is a legal one.
class position {
 public:
  constexpr position() = default;

  /// One peg letter a disk, smallest first, in either case: "CCA" has disks 1 and 2 on C.
  CTHANOI_MAY_REFUSE constexpr explicit position(std::string_view letters) {
    if (letters.size() > std::size_t{max_disks}) detail::error::at_most_255_disks_are_supported();
    for (const char letter : letters) pegs_[disks_++] = detail::peg_of_letter(letter);
  }

  /// All the disks on one peg.
  [[nodiscard]] CTHANOI_MAY_REFUSE static constexpr position tower(int disks, peg on) {
    detail::require_playable({.disks = disks});
    position result;
    while (result.disks_ < disks) result.pegs_[result.disks_++] = on;
    return result;
  }

  [[nodiscard]] constexpr int disks() const noexcept { return disks_; }

  [[nodiscard]] CTHANOI_DETAIL_INLINE CTHANOI_MAY_REFUSE constexpr peg peg_of(
      const integer_like auto& disk) const {
    return pegs_[slot(disk)];
  }

  /// The smallest disk on a peg, or 0 if the peg is empty.
  [[nodiscard]] constexpr int top(peg on) const noexcept {
    for (int i = 0; i < disks_; ++i) {
      if (pegs_[i] == on) return i + 1;
    }
    return 0;
  }

  /// How many disks a peg holds.
  [[nodiscard]] constexpr int height(peg on) const noexcept {
    int count = 0;
    for (int i = 0; i < disks_; ++i) count += pegs_[i] == on ? 1 : 0;
    return count;
  }

  /// Puts a disk on a peg, wherever it was. This edits the position; it is not a move.
  CTHANOI_MAY_REFUSE constexpr void place(const integer_like auto& disk, peg on) {
    pegs_[slot(disk)] = on;
  }

  /// By the number of disks, and then as their letters would be sorted.
  constexpr std::strong_ordering operator<=>(const position& other) const noexcept {
    int i = 0;
    while (i + 1 < disks_ && pegs_[i] == other.pegs_[i]) ++i;
    return disks_ != other.disks_ ? disks_ <=> other.disks_ : pegs_[i] <=> other.pegs_[i];
  }
  constexpr bool operator==(const position&) const = default;

 private:
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr int slot(const integer_like auto& disk) const {
    if (!detail::is_between(disk, 1, disks_)) detail::error::no_such_disk();
    return static_cast<int>(disk) - 1;
  }

  int disks_ = 0;
  peg pegs_[max_disks]{};
};

namespace detail {

/// The fewest pegs, and at least three, that hold all these positions.
constexpr int pegs_needed(const std::same_as<position> auto&... all) {
  int pegs = 3;
  const position* const positions[] = {&all...};
  for (const position* each : positions) {
    for (int disk = 1; disk <= each->disks(); ++disk) {
      if (index_of(each->peg_of(disk)) >= pegs) pegs = index_of(each->peg_of(disk)) + 1;
    }
  }
  return pegs;
}

CTHANOI_MAY_REFUSE constexpr void require_playable(const position& start, const position& goal,
                                                   int pegs, const move_rules& rules = {}) {
  if (start.disks() != goal.disks()) error::start_and_goal_differ_in_number_of_disks();
  require_playable({.pegs = pegs, .to = peg::a, .rules = rules});
  if (pegs_needed(start, goal) > pegs) error::no_such_peg();
}

}  // namespace detail
}  // namespace cthanoi

/// A partial specialisation, so that it gives way to a user's own.
template <std::same_as<cthanoi::position> Position>
struct std::hash<Position> {  // NOLINT(cert-dcl58-cpp): it depends on a type of ours
  std::size_t operator()(const Position& where) const noexcept {
    char bytes[cthanoi::max_disks]{};
    std::size_t size = 0;
    for (int disk = 1; disk <= where.disks(); ++disk)
      bytes[size++] = static_cast<char>(where.peg_of(disk));
    return std::hash<std::string_view>{}({bytes, size});
  }
};
