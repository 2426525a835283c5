// The judgement on a list of moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "compilers.hpp"
#include "fault.hpp"
#include "fixed_text.hpp"
#include "peg.hpp"
#include "stated_move.hpp"

namespace cthanoi {
namespace detail {

/// The facts that a verdict's sentence needs.
struct evidence {
  static constexpr std::size_t longest_record = 120;

  int disks = 0;
  int pegs = 0;

  // The illegal move. If the list is unfinished: the largest misplaced disk, its peg and its goal.
  // `has_disk` is true by default, so that even a verdict that a user builds has a sentence.
  stated_move move{{}, /*has_disk=*/true};
  unsigned top_of_from = 0;  // The disks that were on top of the illegal move's pegs.
  unsigned top_of_to = 0;
  std::uint64_t shortest = 0;  // If the list is too long: how few moves would do.

  // The rest is for a list that was read from a text.
  std::string_view misreading{};  // What is wrong with the text, such as "a number stands alone".
  std::uint64_t line = 0;         // The line to blame, from 1, or 0 if there is none.
  fixed_text<longest_record> record{};  // The words on that line that are to blame, such as "A->A".
  std::optional<int> first_peg_number{};
};

/// A sentence may quote a record, and has fewer than 200 characters of its own.
using sentence = fixed_text<evidence::longest_record + 199>;

}  // namespace detail

/// What `verify` finds. It is true when every move is legal and the disks end at the goal.
struct [[nodiscard]] verdict {
  cthanoi::fault fault = cthanoi::fault::none;
  std::uint64_t moves_played = 0;  ///< The legal moves before the fault.
  detail::evidence detail{};       ///< Not part of the interface.

  constexpr explicit operator bool() const noexcept { return fault == cthanoi::fault::none; }

  /// One plain sentence, which counts moves from 1. It converts to `std::string_view`. The
  /// definition is in text/sentence.hpp.
  [[nodiscard]] constexpr cthanoi::detail::sentence message() const;

  /// The number of the move that is illegal, from 1, or 0 if none is.
  [[nodiscard]] constexpr std::uint64_t illegal_move() const noexcept {
    using cthanoi::detail::culprit, cthanoi::detail::facts_of;
    return facts_of(fault).blames == culprit::move ? moves_played + 1 : 0;
  }

  /// In a text: the line to blame, from 1, or 0; and the record on it, which the verdict owns.
  [[nodiscard]] constexpr std::uint64_t line() const noexcept { return detail.line; }
  [[nodiscard]] constexpr std::string_view record() const noexcept CTHANOI_DETAIL_LIFETIME_BOUND {
    return detail.record;
  }

  /// In a text whose pegs are numbers: whether they were taken to count from 0 or from 1.
  [[nodiscard]] constexpr std::optional<int> first_peg_number() const noexcept {
    return detail.first_peg_number;
  }

  /// The same fault after as many moves, whatever line of a text it is on.
  constexpr bool operator==(const verdict& other) const noexcept {
    return fault == other.fault && moves_played == other.moves_played;
  }
};

}  // namespace cthanoi
