// Is a letter that stands alone a peg, or a word?
#pragma once

#include <cstdint>

#include "../vocabulary/limits.hpp"
#include "characters.hpp"
#include "lexer.hpp"
#include "record.hpp"
#include "words.hpp"

namespace cthanoi::detail {

/// Just after a letter: whether it is set to something, as in "n = 3" or "n=3".
constexpr bool is_assigned_to(const lexer& input) noexcept {
  const unsigned after = input.text[input.at];
  if (after == ' ') return input.text.has_at(input.at, spelt(" = "));
  return after == '=' && input.text[input.at + 1] != '>';
}

/// Just after a letter and before a space: whether it could be a word of the sentence, as "I" and
/// "a" are in "I move a disk".
constexpr bool may_be_a_word(const lexer& input, const value& letter, bool is_a_peg) {
  const token next = input.peek();
  const bool is_in_a_script_without_spaces = input.text[next.begin] >= 0xE0;
  if (!is_term(next.kind) || next.begin != input.at + 1 || is_in_a_script_without_spaces)
    return false;
  if (next.kind == symbol::word && head_of(input.spelling_of(next)) == spelt("to")) return false;
  // As in "D E", if neither is a label.
  if (letter.name == 0 && next.kind == symbol::letter) return false;
  if (!is_a_peg || letter.is_lower_case) return true;
  // A capital A opens a sentence only before a long word: "A ring", but not "A via B".
  return next.kind == symbol::word && next.end - next.begin > 3;
}

/// Just after a letter: makes `letter` the peg that it names, and returns whether it may be one.
constexpr bool read_letter(lexer& input, int pegs, bool opens_a_sentence, record& r,
                           value& letter) {
  const char c = input.text.bytes[input.at - 1];
  letter.is_lower_case = c >= 'a';
  if (!input.has_labels) letter.name = c - (letter.is_lower_case ? 'a' : 'A') + 1;
  const bool is_a_peg = letter.name != 0 && letter.name <= pegs;
  const bool is_like_an_article = c == 'a' || (c == 'A' && opens_a_sentence);
  if (is_a_peg && !is_like_an_article && pegs <= 26) return true;  // The usual case.

  const unsigned after = input.text[input.at];
  if (is_a_peg && is_digit(after) && lower_case(c) == 'p') {  // Past Z comes P27.
    const std::uint64_t number = input.next().number;
    letter.name = number >= 1 && number <= max_pegs ? static_cast<int>(number) : max_pegs + 1;
    return true;
  }
  if (!is_a_peg && is_assigned_to(input)) {  // "n = 3" says as much as "3 disks".
    r.note(role::whole);
    r.plural_at = r.size + 1;
    return false;
  }
  if (!is_a_peg && is_digit(after)) return false;  // It is part of a name, as in "T1".

  const bool is_pointed_at =
      r.arrow_at == r.size || letter.called == role::from || letter.called == role::to;
  if (after == ' ' && !is_pointed_at && (!is_a_peg || is_like_an_article))
    letter.may_be_a_word = may_be_a_word(input, letter, is_a_peg);
  if (letter.name == 0 && !letter.may_be_a_word) ++r.blanks;
  return letter.name != 0;
}

/// Drops the letters that may be words. One stays if a lone peg needs it as a partner, as "a" does
/// in "a b". Among words, the two must be in the same letter case.
constexpr void drop_words(record& r, int pegs) {
  int sure_pegs = 0;
  int last_sure_peg = 0;
  int partner = nowhere;
  for (int place = 0; place < r.size; ++place) {
    const value& each = r.values[place];
    if (each.may_be_a_word) {
      const bool partner_is_a_peg = partner != nowhere && r.values[partner].name <= pegs;
      if (each.name <= pegs || !partner_is_a_peg) partner = place;
    } else if (each.name != 0) {
      ++sure_pegs;
      last_sure_peg = place;
    }
  }
  if (partner == nowhere) return;
  const bool cases_match = r.values[partner].is_lower_case == r.values[last_sure_peg].is_lower_case;
  const bool keeps_partner = sure_pegs == 1 && (cases_match || !r.has_words);
  for (int place = r.size - 1; place >= 0; --place) {
    if (r.values[place].may_be_a_word && !(keeps_partner && place == partner)) r.erase(place);
  }
}

}  // namespace cthanoi::detail
