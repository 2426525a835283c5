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
#include "pattern.hpp"
#include "sentence.hpp"
#include "write.hpp"

namespace cthanoi {
namespace detail {

template <class T, class... Known>
concept one_of = (std::same_as<T, Known> || ...);

/// Rules as `hanoi --rules` takes them. Their letters stand for the pegs in order.
CTHANOI_MAY_REFUSE constexpr void write(text_sink auto& out, const move_rules& rules) {
  constexpr std::string_view kinds[] = {"any", "adjacent", "cyclic", ""};
  write(out, kinds[static_cast<int>(rules.detail.kind)]);
  std::string_view gap;
  for (int bit = 0; bit < listed_pegs * listed_pegs; ++bit) {
    const int from = bit / listed_pegs, to = bit % listed_pegs;
    if ((rules.detail.targets[from] >> to & 1) == 0) continue;
    write(out, gap), write(out, nth_peg(from)), write(out, nth_peg(to));
    gap = ",";
  }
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
  using detail::write;
  if constexpr (detail::constant<T>) {
    cthanoi::write_to(out, T::value, names);
  } else if constexpr (std::derived_from<T, peg_move>) {
    move_pattern().write_to(out, static_cast<const peg_move&>(value), 0, names);
  } else if constexpr (std::same_as<T, disk_move>) {
    move_pattern("disk {disk} {from}->{to}").write_to(out, value, 0, names);
  } else if constexpr (std::same_as<T, position>) {
    for (int disk = 1; disk <= value.disks(); ++disk) write(out, value.peg_of(disk), names);
  } else if constexpr (std::same_as<T, puzzle>) {
    write(out, value.disks);
    write(out, value.disks == 1 ? " disk on " : " disks on ");
    write(out, value.pegs);
    move_pattern(" pegs, from {from} to {to}")
        .write_to(out, peg_move{value.from, value.to}, 0, names);
    if (value.rules.detail.kind != detail::rule_kind::any)
      write(out, ", rules "), write(out, value.rules);
  } else if constexpr (std::same_as<T, move_rules>) {
    write(out, value);
  } else if constexpr (std::same_as<T, fault>) {
    write(out, detail::facts_of(value).name);
  } else {
    write(out, value, names);
  }
}

namespace detail {

/// Room for the longest: "P255" for every disk.
constexpr fixed_text<std::size_t{max_disks} * 4> shown(const showable auto& value) {
  fixed_text<std::size_t{max_disks} * 4> text;
  cthanoi::write_to(text, value);
  return text;
}

}  // namespace detail
}  // namespace cthanoi
