// Where a list begins: at the start of a line, or behind a prompt.
#pragma once

#include "characters.hpp"
#include "excerpt.hpp"
#include "lexer.hpp"
#include "list_reader.hpp"
#include "matcher.hpp"
#include "maybe.hpp"
#include "remark.hpp"
#include "setting.hpp"
#include "token.hpp"

namespace cthanoi::detail::reading {

/// Whether the move that was just read ends its line, or has another behind it.
constexpr bool fills_its_line(list_reader list) {
  if (list.place.has_finished_its_line()) return true;
  return list.next() || list.stop == fit::cut_off;
}

/// Behind other text, bare values are a move only if they are divided as in the pattern. So the
/// ends of "Run on 2031-01-02" and "Case 1: 3" are none.
constexpr bool may_be_no_move(const list_reader& list, const pattern& form) {
  if (!form.is_bare()) return false;
  lexer inside = list.place;
  inside.pass_to(list.move.begin);
  inside.next();
  inside.pass_separators();
  const excerpt gap = inside.text.between(inside.gap_begin, inside.at);
  const bool is_divided_alike = gap.first_mark() == form.parts[1].gap.first_mark();
  return !is_divided_alike || list.may_be_other_numbers();
}

/// The place of a move that begins a line, or from which moves fill it.
constexpr maybe<lexer> moves_on(const lexer& line, wording forms, const setting& puzzle) {
  int false_starts_left = 8;  // So that a long line takes no more than linear time.
  token passed;
  for (lexer place = line; false_starts_left > 0; passed = place.next()) {
    // A line with "[]" in it shows the pegs, and its other groups are no moves.
    if (passed.kind == symbol::empty_group || place.has_finished_its_line()) break;
    list_reader list(place, forms, puzzle);
    if (!list.next() && list.stop != fit::two_ways) continue;
    if (place.at == line.at) return place;

    if (!may_be_no_move(list, *forms.begin()) && fills_its_line(list)) return place;
    --false_starts_left;
  }
  return {};
}

/// The same, but only a prompt may stand before the move.
constexpr maybe<lexer> first_move_on(const lexer& line, wording forms, const setting& puzzle) {
  const maybe<lexer> place = moves_on(line, forms, puzzle);
  if (!place || place->at == line.at) return place;

  list_reader list(*place, forms, puzzle);
  list.next();
  lexer before = line;
  before.text.size = list.move.begin;
  const list_style style{forms, list.move.target.kind == symbol::number};
  const remark said(before, style, puzzle);

  // Among several moves on a line, a peg that is left over could shift where each of them begins.
  const bool may_be_shifted = said.ends_with_a_peg() && !list.place.peek().ends_a_line();
  if (said.is_a_prompt() && !may_be_shifted) return place;
  return {};
}

}  // namespace cthanoi::detail::reading
