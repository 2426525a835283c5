// The library's values in words.
#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>

#include "../adapting/any_move.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/fixed_text.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/verdict.hpp"
#include "move_pattern.hpp"
#include "sentence.hpp"
#include "write.hpp"

namespace cthanoi {
namespace detail {

template <class T, class... Known>
concept one_of = (std::same_as<T, Known> || ...);

/// Writes rules as `hanoi --rules` takes them. Their letters stand for the pegs in order, whatever
/// the user's names for those are.
CTHANOI_MAY_REFUSE constexpr void write_rules(text_sink auto& out, const rule_set& rules) {
  if (rules.kind == rule_kind::any) return detail::write(out, "any");
  if (rules.kind == rule_kind::adjacent) return detail::write(out, "adjacent");
  if (rules.kind == rule_kind::cyclic) return detail::write(out, "cyclic");
  std::string_view separator;
  for (int from = 0; from < listed_pegs; ++from) {
    for (int to = 0; to < listed_pegs; ++to) {
      if (!rules.lists(from, to)) continue;
      detail::write(out, separator);
      detail::write(out, nth_peg(from));
      detail::write(out, nth_peg(to));
      separator = ",";
    }
  }
}

/// Writes "2 disks on 3 pegs, from A to C", and the rules if there are any.
CTHANOI_MAY_REFUSE constexpr void write_puzzle(text_sink auto& out, const puzzle& problem,
                                               peg_labels names) {
  detail::write_amount(out, problem.disks, "disk");
  detail::write(out, " on ");
  detail::write(out, problem.pegs);
  detail::write(out, " pegs, from ");
  detail::write(out, problem.from, names);
  detail::write(out, " to ");
  detail::write(out, problem.to, names);
  if (problem.rules.detail.kind == rule_kind::any) return;
  detail::write(out, ", rules ");
  detail::write_rules(out, problem.rules.detail);
}

}  // namespace detail

/// A peg, a move, a position, a puzzle, its rules, a fault, a verdict, or a `peg_c` or `move_c`.
template <class T>
concept showable =
    std::derived_from<T, peg_move> || detail::one_of<detail::value_type_of<T>, peg, disk_move,
                                                     position, puzzle, move_rules, fault, verdict>;

/// Writes a value as `<<` shows it, with the user's names for the pegs.
template <showable T>
CTHANOI_MAY_REFUSE constexpr void write_to(text_sink auto& out, const T& value,
                                           peg_labels names = {}) {
  if constexpr (detail::constant<T>) {
    cthanoi::write_to(out, T::value, names);
  } else if constexpr (std::derived_from<T, peg_move>) {
    move_pattern().write_to(out, static_cast<const peg_move&>(value), /*step=*/0, names);
  } else if constexpr (std::same_as<T, disk_move>) {
    move_pattern("disk {disk} {from}->{to}").write_to(out, value, /*step=*/0, names);
  } else if constexpr (std::same_as<T, position>) {
    for (int disk = 1; disk <= value.disks(); ++disk) detail::write(out, value.peg_of(disk), names);
  } else if constexpr (std::same_as<T, puzzle>) {
    detail::write_puzzle(out, value, names);
  } else if constexpr (std::same_as<T, move_rules>) {
    detail::write_rules(out, value.detail);
  } else if constexpr (std::same_as<T, fault>) {
    detail::write(out, detail::facts_of(value).name);
  } else {  // A peg or a verdict.
    detail::write(out, value, names);
  }
}

namespace detail {

/// It has room for the longest value, which is a position with "P255" for every disk.
using shown_text = fixed_text<std::size_t{max_disks} * 4>;

constexpr shown_text shown(const showable auto& value) {
  shown_text text;
  cthanoi::write_to(text, value);
  return text;
}

}  // namespace detail
}  // namespace cthanoi
