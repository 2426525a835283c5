// Which pegs a disk may go between.
#pragma once

#include <concepts>

#include "error.hpp"
#include "peg.hpp"
#include "rule_set.hpp"

namespace cthanoi {

/// The pairs of pegs between which a disk may go. It is a valid template argument.
///
/// Throughout the library, *rules* are these. By default there are *no rules*: a disk may go from
/// any peg to any other, though still only from the top and never onto a smaller disk.
struct move_rules {
  /// Like the namespace `detail`, this member is not part of the interface. It is public because a
  /// template argument's members must be. In this struct, the namespace is written
  /// `cthanoi::detail`.
  cthanoi::detail::rule_set detail{};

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
    const auto from = static_cast<int>(source);
    const auto to = static_cast<int>(target);
    if (from == to || from >= pegs || to >= pegs) return false;
    if (detail.kind == kind::adjacent) return to == from + 1 || from == to + 1;
    if (detail.kind == kind::cyclic) return to == (from + 1) % pegs;
    return detail.kind == kind::any || detail.lists(from, to);
  }

  /// Whether they forbid any move on a board of three or more `pegs`.
  [[nodiscard]] constexpr bool restricts(int pegs) const noexcept {
    if (detail.kind != kind::listed) return detail.kind != kind::any;
    for (int from = 0; from < pegs; ++from) {
      for (int to = 0; to < pegs; ++to) {
        if (from != to && !detail.lists(from, to)) return true;
      }
    }
    return false;
  }

  constexpr bool operator==(const move_rules&) const = default;

 private:
  using kind = cthanoi::detail::rule_kind;
};

inline constexpr move_rules move_rules::adjacent{{.kind = kind::adjacent}};
inline constexpr move_rules move_rules::cyclic{{.kind = kind::cyclic}};

}  // namespace cthanoi
