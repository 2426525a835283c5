// Is a letter that stands alone a peg, or a word?
#pragma once

#include <cstdint>

#include "../vocabulary/limits.hpp"
#include "record.hpp"
#include "tokens.hpp"

namespace cthanoi::detail {

/// Just after a letter: makes `v` its peg, and returns whether it may be one. A letter that names
/// no peg is part of a name in "T1" and "n = 3". Before more text it may be a word, and so may "a".
constexpr bool read_letter(tokens& input, int pegs, bool opens_a_sentence, record& r, value& v) {
  const unsigned c = input.byte(input.at - 1), after = input.byte(input.at),
                 next = input.byte(input.at + 1);
  v.is_lower_case = c >= 'a';
  if (!input.labelled()) v.name = static_cast<int>(c | 32) - 'a' + 1;
  const bool exists = v.name != 0 && v.name <= pegs;
  if (tokens::is_digit(after) && (c | 32) == 'p' && exists && pegs > 26) {  // Past Z comes P27.
    const std::uint64_t number = input.next().number;
    v.name = number - 1 < max_pegs ? static_cast<int>(number) : max_pegs + 1;
    return true;
  }
  const bool is_assigned =
      after == ' ' ? next == '=' && input.byte(input.at + 2) == ' ' : after == '=' && next != '>';
  if (!exists && is_assigned) r.note(role::whole), ++r.plural_at;
  if (!exists && (is_assigned || tokens::is_digit(after))) return false;

  const bool is_pointed_at = r.arrow_at == r.size || v.called == role::from || v.called == role::to;
  if (after == ' ' && !is_pointed_at && (!exists || c == 'a' || (c == 'A' && opens_a_sentence))) {
    tokens ahead = input;
    const token word = ahead.next();
    const bool has_text_after =
        word.kind >= symbol::word && word.begin == input.at + 1 && next < 0xE0;
    const bool is_long =
        word.kind == symbol::word && ahead.at - word.begin > 3;  // Unlike "A via B".
    v.may_be_a_word = has_text_after && word.number != word_key("to") &&
                      (!exists || c == 'a' || is_long) &&
                      (v.name != 0 || word.kind != symbol::letter);
  }
  if (v.name == 0 && !v.may_be_a_word) ++r.blanks;
  return v.name != 0;
}

/// Letters that may be words are so, but for one that gives a lone peg a partner in its own case.
constexpr void drop_words(record& r, int pegs) {
  int sure = 0, peg = 0, kept = -1;
  for (int i = 0; i < r.size; ++i) {
    const value& v = r.values[i];
    if (v.name != 0 && !v.may_be_a_word) ++sure, peg = i;
    if (v.may_be_a_word && (kept < 0 || v.name <= pegs || r.values[kept].name > pegs)) kept = i;
  }
  if (kept < 0) return;
  const bool match = r.words == 0 || r.values[kept].is_lower_case == r.values[peg].is_lower_case;
  for (int i = r.size - 1; i >= 0; --i) {
    if (r.values[i].may_be_a_word && !(i == kept && sure == 1 && match)) r.erase(i);
  }
}

}  // namespace cthanoi::detail
