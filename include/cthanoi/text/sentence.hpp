// A verdict as one sentence.
#pragma once

#include <string_view>

#include "../vocabulary/fault.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/verdict.hpp"
#include "pattern.hpp"
#include "write.hpp"

namespace cthanoi {
namespace detail {

/// Writes a verdict's sentence, with the user's names for the pegs.
CTHANOI_MAY_REFUSE constexpr void write(text_sink auto& out, const verdict& result,
                                        peg_labels names = {}) {
  const evidence& facts = result.detail;
  const auto text = [&](std::string_view words) { write(out, words); };
  const auto amount = [&](auto number, std::string_view noun) {
    write(out, number);
    write(out, noun);
    write(out, number == 1 ? "" : "s");
  };
  const auto field = [&](std::string_view name) {
    if (name == "{played}") return amount(result.moves_played, " move");
    if (name == "{disks}") return amount(facts.disks, " disk");
    if (name == "{first}") return write(out, peg::a, names);
    if (name == "{last}") return write(out, nth_peg(facts.pegs > 0 ? facts.pegs - 1 : 0), names);
    if (name == "{top}") return write(out, facts.top_of_from);
    if (name == "{under}") return write(out, facts.top_of_to);
    if (name == "{shortest}") return write(out, facts.shortest);
    if (name == "{misreading}") return write(out, facts.misreading);
    if (name == "{line}") return write(out, facts.line);
    if (name == "{record}") return write(out, facts.record);
    move_pattern(name).write_to(out, facts.move, result.moves_played + 1, names);
  };
  const bool miscounted = result.fault != fault::unreadable && !facts.misreading.empty();
  scan_fields(
      miscounted ? "The text lists {played}, but {misreading}" : facts_of(result.fault).sentence,
      text, field);
  scan_fields(facts.line == 0 ? "." : " (line {line}: \"{record}\").", text, field);
}

}  // namespace detail

constexpr detail::sentence verdict::message() const {
  cthanoi::detail::sentence text;
  cthanoi::detail::write(text, *this);
  return text;
}

}  // namespace cthanoi
