// The judgement on a list of moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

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
  // The illegal move. When unfinished: one that a misplaced disk still needs.
  stated_move move{{}, true};
  unsigned top_of_from = 0;
  unsigned top_of_to = 0;
  std::uint64_t shortest = 0;
  std::string_view misreading{};  // What is wrong with a text, if it is not one of its moves.
  std::uint64_t line = 0;         // From 1; 0 if no record is to blame.
  fixed_text<longest_record> record{};
  std::optional<int> first_peg_number{};
};

using sentence = fixed_text<319>;

}  // namespace detail

/// What `verify` finds. It is true when every move is legal and the disks end at the goal.
struct [[nodiscard]] verdict {
  cthanoi::fault fault = cthanoi::fault::none;
  std::uint64_t moves_played = 0;  ///< The legal moves before the fault.
  detail::evidence detail{};       ///< Not part of the interface.

  constexpr explicit operator bool() const noexcept { return fault == cthanoi::fault::none; }

  /// One plain sentence, which counts moves from 1. It converts to `std::string_view`.
  [[nodiscard]] constexpr cthanoi::detail::sentence message() const;

  /// The number of the move that breaks a rule, from 1, or 0 if none does.
  [[nodiscard]] constexpr std::uint64_t illegal_move() const noexcept {
    return cthanoi::detail::facts_of(fault).blames == cthanoi::detail::culprit::move
               ? moves_played + 1
               : 0;
  }

  /// In a text: the line to blame, from 1, or 0; and the record on it, which the verdict owns.
  [[nodiscard]] constexpr std::uint64_t line() const noexcept { return detail.line; }
  [[nodiscard]] constexpr std::string_view record() const noexcept { return detail.record; }

  /// In a text whose pegs are numbers: whether they were taken to count from 0 or from 1.
  [[nodiscard]] constexpr std::optional<int> first_peg_number() const noexcept {
    return detail.first_peg_number;
  }

  constexpr bool operator==(const verdict& other) const noexcept {
    return fault == other.fault && moves_played == other.moves_played;
  }
};

}  // namespace cthanoi
