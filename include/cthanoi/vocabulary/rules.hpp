// Which pegs a disk may go between.
#pragma once

#include <concepts>
#include <cstdint>

#include "error.hpp"
#include "peg.hpp"

namespace cthanoi {
namespace detail {

/// A list of moves can name this many pegs. With more, a puzzle would pass 64 bytes, and compilers
/// would warn of each loop that copies one.
inline constexpr int listed_pegs = 16;

enum class rule_kind : std::uint8_t { any, adjacent, cyclic, listed };

struct rule_set {
  rule_kind kind = rule_kind::any;
  std::uint16_t targets[listed_pegs]{};  // If listed: for each source, a bit for each target.

  constexpr bool operator==(const rule_set&) const = default;
};

/// Reads words of two different letters, up to `end`.
CTHANOI_MAY_REFUSE constexpr rule_set read_rules(const char* next, const char* end) {
  const auto is_gap = [](char c) { return c == ',' || c == ' ' || (c >= '\t' && c <= '\r'); };
  const auto is_letter = [](char c) { return upper_case(c) >= 'A' && upper_case(c) <= 'Z'; };
  rule_set listed{rule_kind::listed};
  for (; next != end; ++next) {
    if (is_gap(*next)) continue;
    const char from = *next, to = next + 1 == end ? ' ' : *++next;
    if (!is_letter(from) || !is_letter(to) || upper_case(from) == upper_case(to) ||
        (next + 1 != end && !is_gap(next[1]))) {
      error::each_rule_must_be_two_different_peg_letters();
    }
    const int source = index_of(peg_of_letter(from)), target = index_of(peg_of_letter(to));
    if (source >= listed_pegs || target >= listed_pegs) error::listed_rules_take_pegs_A_to_P_only();
    listed.targets[source] |= static_cast<std::uint16_t>(1U << target);
  }
  return listed;
}

}  // namespace detail

/// The moves that are allowed: by default, all. It is a valid template argument.
struct move_rules {
  cthanoi::detail::rule_set detail{};  ///< Not part of the interface.

  static const move_rules adjacent;  ///< To the next peg, on either side.
  static const move_rules cyclic;    ///< A to B, B to C, and so on round to A.

  /// Moves as pairs of letters, with spaces or commas between them: "AB BC CA AC".
  [[nodiscard]] CTHANOI_MAY_REFUSE static constexpr move_rules only(const char* list) {
    const char* end = list;
    while (*end != '\0') ++end;
    return {cthanoi::detail::read_rules(list, end)};
  }

  /// The same from a `std::string` or a `std::string_view`.
  template <class Text>
    requires std::same_as<typename Text::traits_type::char_type, char>
  [[nodiscard]] CTHANOI_MAY_REFUSE static constexpr move_rules only(const Text& list) {
    return {cthanoi::detail::read_rules(list.data(), list.data() + list.size())};
  }

  /// Whether a disk may go from one peg to another, on a board of `pegs`.
  [[nodiscard]] constexpr bool allows(peg source, peg target, int pegs) const noexcept {
    using namespace cthanoi::detail;
    const int from = index_of(source), to = index_of(target);
    if (from == to || from >= pegs || to >= pegs) return false;
    if (detail.kind == rule_kind::adjacent) return to == from + 1 || from == to + 1;
    if (detail.kind == rule_kind::cyclic) return to == (from + 1) % pegs;
    return detail.kind == rule_kind::any ||
           (from < listed_pegs && to < listed_pegs && (detail.targets[from] >> to & 1) != 0);
  }

  /// Whether they forbid any move on a board of three or more `pegs`.
  [[nodiscard]] constexpr bool restricts(int pegs) const noexcept {
    using namespace cthanoi::detail;
    if (detail.kind != rule_kind::listed) return detail.kind != rule_kind::any;
    if (pegs > listed_pegs) return true;
    for (int from = 0; from < pegs; ++from) {
      const std::uint32_t all = (std::uint32_t{1} << pegs) - 1;
      if (((detail.targets[from] | std::uint32_t{1} << from) & all) != all) return true;
    }
    return false;
  }

  constexpr bool operator==(const move_rules&) const = default;
};

inline constexpr move_rules move_rules::adjacent{{cthanoi::detail::rule_kind::adjacent}};
inline constexpr move_rules move_rules::cyclic{{cthanoi::detail::rule_kind::cyclic}};

namespace detail {

/// Whether the rules name no peg that a board lacks.
constexpr bool has_their_pegs(const rule_set& rules, int pegs) noexcept {
  for (int from = 0; pegs < listed_pegs && from < listed_pegs; ++from) {
    if (rules.targets[from] >> (from < pegs ? pegs : 0) != 0) return false;
  }
  return true;
}

/// Whether a disk can get from every peg to every other. Then so can a tower of any height.
constexpr bool connects(rule_set rules, int pegs) noexcept {
  if (rules.kind != rule_kind::listed) return true;
  if (pegs > listed_pegs) return false;
  std::uint16_t* const reach = rules.targets;
  for (int via = 0; via < pegs; ++via) {
    for (int from = 0; from < pegs; ++from) {
      if ((reach[from] >> via & 1) != 0) reach[from] |= reach[via];
    }
  }
  for (int from = 0; from < pegs; ++from) {
    if (reach[from] != (std::uint32_t{1} << pegs) - 1) return false;
  }
  return true;
}

}  // namespace detail
}  // namespace cthanoi
