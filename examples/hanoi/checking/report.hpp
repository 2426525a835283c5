// What `hanoi check` has found in one text, and how it says so.
#pragma once

#include <cstdint>
#include <cthanoi/cthanoi.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "../asking/peg_names.hpp"

namespace program {

struct line_span {
  std::uint64_t first = 0;
  std::uint64_t last = 0;

  /// "line 3" or "lines 3 to 9".
  [[nodiscard]] std::string in_words() const;
};

/// What says which task a report is about, as far as that is needed.
struct origin {
  std::optional<std::string> file{};  ///< As the user gave it.
  std::optional<std::string> id{};    ///< As JSON.
};

struct report {
  ct::fault fault = ct::fault::none;
  std::uint64_t moves_played = 0;
  std::uint64_t illegal_move = 0;
  std::uint64_t line = 0;
  std::string record{};
  std::optional<std::string> pattern{};  ///< As --format takes it, if there is a verdict.
  bool pattern_is_news = false;  ///< Whether it is neither the user's own nor the usual one.
  bool has_moves = false;
  std::string message{};
  std::string hint{};                   ///< What the user might try.
  std::string picture{};                ///< Of the position in which the illegal move was tried.
  std::optional<ct::position> where{};  ///< After the legal moves, if the text is readable.
  std::optional<int> first_peg_number{};
  std::optional<line_span> lines{};  ///< Those that `--find` used.

  // The checker adds these last, as they may take a search.
  std::optional<std::string> position{};    ///< `where`, as --start takes it.
  std::optional<std::string> moves_left{};  ///< In digits.
  std::optional<std::string> shortest{};    ///< In digits.
  bool shortest_is_proven = true;

  /// Of a game that a verdict has been played in. Pegs are called what the text called them.
  static report of(const ct::verdict& verdict, const ct::game& game, const peg_names& labels);

  /// `why` is a sentence without its full stop.
  static report unreadable(const std::string& why);

  /// Adds words to the message, before its full stop.
  void add_to_sentence(const std::string& words);

  [[nodiscard]] bool solved() const { return fault == ct::fault::none; }
  [[nodiscard]] bool is_unreadable() const { return fault == ct::fault::unreadable; }
  [[nodiscard]] bool is_wrong() const { return !solved() && !is_unreadable(); }

  [[nodiscard]] std::string as_text() const;
  [[nodiscard]] std::string as_one_line() const;
  [[nodiscard]] std::string as_json(const origin& about) const;
};

/// A file's name as UTF-8, in such a way that different names stay different. A byte that is not
/// UTF-8 is written as \xFF, and a backslash that could be taken for the start of that as \x5C.
std::string name_as_text(std::string_view name);

/// In quotation marks, with what must be escaped.
std::string json_string(std::string_view text);

/// With a space for each control character.
std::string on_one_line(std::string_view text);

}  // namespace program
