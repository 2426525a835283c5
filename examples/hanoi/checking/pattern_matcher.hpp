// Finding where a text fits a pattern such as "{from}->{to}".
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../asking/peg_names.hpp"

namespace program {

/// A stretch of text that fits the pattern, and the values of its fields.
struct match {
  static constexpr std::int64_t absent = -1;

  std::size_t begin = 0;
  std::size_t end = 0;
  std::int64_t step = absent;  ///< The number that {step} should have, whatever the text says.
  std::int64_t disk = absent;
  std::int64_t from = absent;
  std::int64_t to = absent;
  bool by_number = false;     ///< Whether its pegs are counted, and not named.
  bool is_ambiguous = false;  ///< Whether the text here also fits with other values.
};

class pattern_matcher {
 public:
  /// Refuses a pattern that does not tell the move.
  pattern_matcher(std::string_view pattern, const ct::game& start, const peg_names& labels,
                  bool disks_from_0);

  /// Whether the pattern has nothing but fields, spaces and commas, as "{from} {to}" has.
  [[nodiscard]] bool is_bare() const { return is_bare_; }

  /// The match that begins at an offset, after `moves_before` moves of the list.
  [[nodiscard]] std::optional<match> match_at(std::string_view text, std::size_t place,
                                              std::size_t moves_before) const;

  /// The first match that begins between two offsets.
  [[nodiscard]] std::optional<match> first_match(std::string_view text, std::size_t begin,
                                                 std::size_t end, std::size_t moves_before) const;

  /// Whether a line that does not fit was probably meant as a move.
  [[nodiscard]] bool is_like_a_move(std::string_view line) const;

  /// Whether some words fit the pattern as far as they go, and stop before its last field.
  [[nodiscard]] bool is_the_beginning_of_a_move(std::string_view words,
                                                std::size_t moves_before) const;

 private:
  /// A pattern is a series of pieces, each a field or some literal text.
  struct piece {
    std::int64_t match::* field;  // Null for literal text.
    std::string text;

    [[nodiscard]] bool is_literal() const { return field == nullptr; }
    [[nodiscard]] bool is_peg() const { return field == &match::from || field == &match::to; }
  };

  /// One way to read a field's value. In "112", a disk could be 1, 11 or 112.
  struct candidate {
    std::size_t end;
    std::int64_t value;
    bool is_number;
    bool is_in_range;
  };

  void add_literal(char c);
  [[nodiscard]] std::vector<candidate> candidates_for(const piece& next, std::string_view text,
                                                      const match& so_far) const;
  void add_numbers(const piece& next, std::string_view text, const match& so_far,
                   std::vector<candidate>& found) const;
  void extend(std::string_view text, std::span<const piece> rest, const match& so_far,
              std::vector<match>& found) const;
  [[nodiscard]] std::vector<match> ways_at(std::string_view text, std::size_t place,
                                           std::size_t step) const;
  [[nodiscard]] bool is_incomplete(std::string_view line) const;
  [[nodiscard]] bool is_as_short_as_a_bare_move(std::string_view line) const;
  [[nodiscard]] bool has_the_literals(std::string_view line) const;

  std::vector<piece> pieces_;
  bool is_bare_ = true;
  int disks_;
  bool disks_from_0_;
  bool has_labels_;
  std::vector<std::string> names_;  // Of the pegs.
};

}  // namespace program
