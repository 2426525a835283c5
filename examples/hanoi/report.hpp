// What `hanoi check` has found in one text, and how it says so.
#pragma once

#include <cstdint>
#include <cthanoi/cthanoi.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "peg_names.hpp"

namespace program {

struct line_span {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
};

struct report {
  ct::fault fault = ct::fault::none;
  std::uint64_t moves_played = 0;
  std::uint64_t illegal_move = 0;
  std::uint64_t line = 0;
  std::string record{};
  std::string message{};
  std::string hint{};     ///< What the user might try.
  std::string picture{};  ///< Of the position in which the illegal move was tried.
  bool at_goal = false;   ///< Where the legal moves end.
  std::optional<int> first_peg_number{};
  std::optional<line_span> lines{};       ///< Those that `--find` used.
  std::optional<std::string> shortest{};  ///< In digits.
  bool shortest_is_proven = true;

  /// Of a game that a verdict has been played in. Pegs are called what the text called them.
  static report of(const ct::verdict& verdict, const ct::game& game, const peg_names& labels,
                   std::optional<int> first_peg_number);

  static report unreadable(const std::string& why, std::uint64_t moves_played = 0);

  /// Adds words to the message, before its full stop.
  void add_to_sentence(const std::string& words);

  /// Adds the line and the text at fault, as the library does.
  void blame(std::uint64_t on_line, std::string_view text);

  [[nodiscard]] bool solved() const { return fault == ct::fault::none; }
  [[nodiscard]] std::string as_text() const;
  [[nodiscard]] std::string as_one_line() const;
  [[nodiscard]] std::string as_json(const std::optional<std::string>& file) const;
};

/// UTF-8 with no control character.
std::string on_one_line(std::string_view text);

}  // namespace program
