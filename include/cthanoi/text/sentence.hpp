// A verdict as one sentence.
#pragma once

#include <string_view>

#include "../vocabulary/error.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/verdict.hpp"
#include "move_pattern.hpp"
#include "write.hpp"

namespace cthanoi {
namespace detail {

/// Writes "1 move" or "2 moves".
CTHANOI_MAY_REFUSE constexpr void write_amount(text_sink auto& out, integer_like auto number,
                                               std::string_view noun) {
  detail::write(out, number);
  detail::write(out, " ");
  detail::write(out, noun);
  if (number != 1) detail::write(out, "s");
}

/// Writes one field of a sentence from vocabulary/fault.hpp, such as "{played}".
CTHANOI_MAY_REFUSE constexpr void write_field(text_sink auto& out, std::string_view field,
                                              const verdict& result, peg_labels names) {
  using namespace std::string_view_literals;  // With `sv`, no literal's length has to be counted.
  const evidence& facts = result.detail;
  if (field == "{played}"sv) return detail::write_amount(out, result.moves_played, "move");
  if (field == "{disks}"sv) return detail::write_amount(out, facts.disks, "disk");
  if (field == "{first}"sv) return detail::write(out, peg::a, names);
  if (field == "{last}"sv) return detail::write(out, last_peg(facts.pegs), names);
  if (field == "{top}"sv) return detail::write(out, facts.top_of_from);
  if (field == "{under}"sv) return detail::write(out, facts.top_of_to);
  if (field == "{shortest}"sv) return detail::write(out, facts.shortest);
  if (field == "{misreading}"sv) return detail::write(out, facts.misreading);
  if (field == "{line}"sv) return detail::write(out, facts.line);
  if (field == "{record}"sv) return detail::write(out, facts.record);
  // The other fields are those of any move: {disk}, {from}, {to} and {step}.
  move_pattern(field).write_to(out, facts.move, result.moves_played + 1, names);
}

/// Writes a verdict's sentence, with the user's names for the pegs.
CTHANOI_MAY_REFUSE constexpr void write(text_sink auto& out, const verdict& result,
                                        peg_labels names = {}) {
  // The reader of texts may add a `misreading` to any fault. If the fault is the list's, the
  // misreading is its cause: the text is cut off, or solves the puzzle in 7 moves and yet says
  // "Total moves: 8". The usual sentences would not be true of those. If the fault is one move's,
  // the text is cut off as well.
  const fault_facts facts = facts_of(result.fault);
  const bool has_misreading = !result.detail.misreading.empty();
  const std::string_view opening = has_misreading && facts.blames == culprit::list
                                       ? "The text lists {played}, but {misreading}"
                                       : facts.sentence;
  const std::string_view quote = result.line() == 0 ? "" : " (line {line}: \"{record}\")";
  const std::string_view ending =
      has_misreading && facts.blames == culprit::move ? ", and the text is cut off." : ".";

  const auto on_text = [&](std::string_view words) { detail::write(out, words); };
  const auto on_field = [&](std::string_view field) {
    detail::write_field(out, field, result, names);
  };
  detail::scan_fields(opening, on_text, on_field);
  detail::scan_fields(quote, on_text, on_field);
  detail::write(out, ending);
}

}  // namespace detail

constexpr detail::sentence verdict::message() const {
  cthanoi::detail::sentence text;
  cthanoi::detail::write(text, *this);
  return text;
}

}  // namespace cthanoi
