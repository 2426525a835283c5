#include "margins.hpp"

#include <cstdint>

#include "prose.hpp"

namespace program {
namespace {

bool repeats(const record& r, const match& move) {
  const auto as_value = [&](std::int64_t peg) {
    reading::value given{};
    if (move.by_number) given.number = static_cast<std::uint64_t>(peg);
    if (!move.by_number) given.name = static_cast<int>(peg) + 1;
    return given;
  };
  if (!r.is_move || !may_be_one_peg(r.values[r.to], as_value(move.to))) return false;
  return move.from == match::absent || may_be_one_peg(r.values[r.from], as_value(move.from));
}

}  // namespace

preamble margin_reader::preamble_in(std::string_view words) const {
  preamble found;
  bool denies = false;  // These two hold only since the last mark, as a lead-in may say anything.
  bool speaks_of_many = false;
  reading::lexer tokens(words, labels_);
  for (reading::token t = tokens.next(); t.kind != symbol::end; t = tokens.next()) {
    if (t.kind == symbol::mark) denies = speaks_of_many = false;
    if (t.kind != symbol::word) continue;
    const role what = reading::role_of(t, tokens);
    if (!reading::is_usual_in_a_move(what)) ++found.unusual_words;
    if (what == role::negation) denies = true;
    if (what == role::retraction) found.denies_it = true;
    if (what == role::disks || what == role::entire) speaks_of_many = true;
    if (what == role::goal) found.speaks_of_the_tower = true;
  }
  found.denies_it = found.denies_it || denies;
  found.speaks_of_the_tower = found.speaks_of_the_tower || speaks_of_many;
  return found;
}

bool margin_reader::takes_a_move_back(std::string_view words) const {
  reading::lexer tokens(words, labels_);
  for (reading::token t = tokens.next(); t.kind != symbol::end; t = tokens.next()) {
    if (reading::role_of(t, tokens) == role::retraction) return true;
  }
  return false;
}

bool margin_reader::could_hold_a_move(std::string_view margin, const std::optional<match>& beside,
                                      bool counts_pegs) const {
  reading::records records(reading::lexer(margin, labels_), sorter_.pegs());
  for (record r = records.next(); !r.empty(); r = records.next()) {
    if (could_be_a_move(r, counts_pegs) && !(beside && repeats(r, *beside))) return true;
  }
  return false;
}

bool margin_reader::could_be_a_move(const record& r, bool counts_pegs) const {
  if (r.size == 0 || is_prose(r)) return false;
  if (!reading::is_directed(r)) {
    if (!r.is_move || (r.has_words && !r.calls(role::disk))) return false;
    if (r.text.ends_with(']') && is_a_pile(r)) return false;
    return r.values[r.to].name != 0 || counts_pegs;
  }
  if (r.calls(role::disk)) return !r.text.ends_with(':');
  return r.is_move && !is_a_title(r) && !r.text.ends_with(':');
}

/// As "The tower goes from A to C" is.
bool margin_reader::is_a_title(const record& r) const {
  const bool is_a_sentence = r.phrase.unusual_words > 1 || r.is_heading();
  return r.is_move && is_a_sentence && !r.says(role::disk) && sorter_.states_the_task(r);
}

bool margin_reader::could_sum_up(std::string_view line) const {
  const record r = reading::records(reading::lexer(line, labels_), sorter_.pegs()).next();
  return is_a_title(r) && !r.is_heading() && !is_prose(r);
}

}  // namespace program
