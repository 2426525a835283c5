// What a `move_rules` holds, how a list of allowed moves is read into it, and whether it suits a
// board.
#pragma once

#include <cstdint>

#include "error.hpp"
#include "peg.hpp"

namespace cthanoi::detail {

/// A list of allowed moves can name this many pegs. With more, a puzzle would be larger than 64
/// bytes, and -Wrange-loop-construct would warn of every range-for that copies one.
inline constexpr int listed_pegs = 16;

/// Some of those pegs. Peg A is the lowest bit.
using peg_set = std::uint16_t;

constexpr peg_set peg_bit(int index) noexcept { return static_cast<peg_set>(1U << index); }

constexpr peg_set first_pegs(int count) noexcept {
  return static_cast<peg_set>((std::uint32_t{1} << count) - 1);
}

enum class rule_kind : std::uint8_t { any, adjacent, cyclic, listed };

struct rule_set {
  rule_kind kind = rule_kind::any;
  peg_set targets[listed_pegs]{};  // If the moves are listed: where a disk may go from each peg.

  /// Whether the list has the move between the pegs with these indices.
  [[nodiscard]] constexpr bool lists(int from, int to) const noexcept {
    return from < listed_pegs && to < listed_pegs && (targets[from] & (1U << to)) != 0;
  }

  constexpr bool operator==(const rule_set&) const = default;
};

/// A comma, or any kind of white space.
constexpr bool separates_rules(char c) noexcept {
  return c == ',' || c == ' ' || (c >= '\t' && c <= '\r');
}

/// Adds the move that one word of a list names, such as "AB".
CTHANOI_MAY_REFUSE constexpr void add_rule(rule_set& rules, const char* word, const char* end) {
  const bool is_two_letters = end - word == 2 && is_peg_letter(word[0]) && is_peg_letter(word[1]);
  if (!is_two_letters) error::each_rule_must_be_two_different_peg_letters();
  const int from = index_of(peg_of_letter(word[0]));
  const int to = index_of(peg_of_letter(word[1]));
  if (from == to) error::each_rule_must_be_two_different_peg_letters();
  if (from >= listed_pegs || to >= listed_pegs) error::listed_rules_take_pegs_A_to_P_only();
  rules.targets[from] |= peg_bit(to);
}

/// Reads a list such as "AB BC,CA". It takes pointers, as <string_view> is too slow a header for
/// tables.hpp.
CTHANOI_MAY_REFUSE constexpr rule_set read_rules(const char* next, const char* end) {
  rule_set rules{.kind = rule_kind::listed};
  while (next != end) {
    const char* const word = next;
    while (next != end && !separates_rules(*next)) ++next;
    if (next != word) add_rule(rules, word, next);
    if (next != end) ++next;
  }
  return rules;
}

/// Whether a board of `pegs` has every peg that the rules name.
constexpr bool has_their_pegs(const rule_set& rules, int pegs) noexcept {
  if (pegs >= listed_pegs) return true;
  const peg_set on_the_board = first_pegs(pegs);
  for (int from = 0; from < listed_pegs; ++from) {
    const unsigned possible_targets = from < pegs ? on_the_board : 0U;
    if ((rules.targets[from] & ~possible_targets) != 0) return false;
  }
  return true;
}

/// Whether a disk can get from every peg to every other. Then so can a tower of any height.
constexpr bool connects(const rule_set& rules, int pegs) noexcept {
  if (rules.kind != rule_kind::listed) return true;
  if (pegs > listed_pegs) return false;

  // Warshall's algorithm: a peg that can reach `via` can also reach all that `via` can.
  rule_set reachable = rules;
  for (int via = 0; via < pegs; ++via) {
    for (int from = 0; from < pegs; ++from) {
      if (reachable.lists(from, via)) reachable.targets[from] |= reachable.targets[via];
    }
  }
  // Each peg must reach them all, itself too: it does so by going to another and back.
  for (int from = 0; from < pegs; ++from) {
    if (reachable.targets[from] != first_pegs(pegs)) return false;
  }
  return true;
}

}  // namespace cthanoi::detail
