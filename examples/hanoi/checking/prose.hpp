// Telling the moves of an essay from the prose around them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include "manuscript.hpp"

namespace program {

inline std::span<const reading::value> values_of(const record& r) {
  return {r.values, static_cast<std::size_t>(r.size)};
}

inline bool has_any(const record& r, std::string_view signs) {
  return r.text.find_first_of(signs) != std::string_view::npos;
}

/// Whether a line is set as a heading: by a number sign, in bold, or by a colon at its end.
inline bool stands_out(std::string_view line) {
  line = reading::without_margins(line);
  const bool is_bold = line.starts_with("**") && line.ends_with("**");
  return is_bold || line.starts_with('#') || line.ends_with(':') || line.ends_with(":**");
}

/// Whether a record is a move between two pegs that are both named, or both numbered.
inline bool has_a_pair_of_pegs(const record& r) {
  return r.is_move && (r.values[r.from].name == 0) == (r.values[r.to].name == 0);
}

/// A lone number between bars is part of a picture or of a table.
inline bool states_a_count(const record& r) { return reading::is_count(r) && !has_any(r, "|"); }

/// Whether its values are disks in order of size, as "3 2 1" are.
inline bool is_a_pile(const record& r) {
  const auto values = values_of(r);
  const auto is_a_disk = [](const reading::value& v) { return v.is_number && v.number != 0; };
  const auto never = [&](auto step) {
    return std::ranges::adjacent_find(values, step, &reading::value::number) == values.end();
  };
  const bool is_in_order = never(std::less_equal()) || never(std::greater_equal());
  return is_in_order && !reading::is_directed(r) && std::ranges::all_of(values, is_a_disk);
}

/// Whether it says what is on the pegs, as "A: 3 2, B: 1" and "Peg 0: 3 2" do.
inline bool lists_piles(const record& r) {
  if (r.size == 0 || r.calls(role::disk) || !has_any(r, ":=")) return false;
  const bool opens_with_peg = r.first_word == reading::spelt("peg") && r.mark_at[1];
  const bool has_a_disk =
      r.size == 1 || std::ranges::any_of(values_of(r), &reading::value::is_number);
  const bool is_sent = r.arrow_at != reading::nowhere || r.says(role::to);
  const bool opens_with_a_name = !r.values[0].is_number;
  return opens_with_peg || (opens_with_a_name && has_a_disk && !is_sent);
}

/// Whether a record is about something other than one move, whatever list it stands beside.
inline bool is_prose(const record& r) {
  if (!r.has_words) return lists_piles(r);
  const bool names_its_disk = r.calls(role::disk);
  const bool speaks_of_many =
      r.is_move ? reading::moves_many_disks(r) : r.says(role::whole) || r.says(role::entire);
  if (!names_its_disk && (speaks_of_many || r.phrase.speaks_of_the_goal)) return true;
  // "Source: peg 1, spare: peg 2, target: peg 3" has three values, but its first is no disk.
  const bool lists_the_pegs =
      r.is_move && r.disk != reading::nowhere && r.disk == r.find(role::from);
  // "hanoi(1, A, C)" is a call of a solver.
  const bool is_a_call = r.is_group && r.says(role::whole) && !names_its_disk && !r.has_a_mark;
  if (lists_the_pegs || is_a_call) return true;
  if (reading::is_directed(r)) return !names_its_disk && r.plural_at > 0 && r.is_heading();
  const bool counts_things = r.plural_at != reading::nowhere && !r.mark_at[r.plural_at];
  const bool is_a_sum =
      has_any(r, "^") || (r.text.find(" = ") != std::string_view::npos && !r.is_group);
  return (counts_things && !r.is_group) || is_a_sum || r.says(role::state) || lists_piles(r);
}

/// Whether two values could name the same peg. A number beside a letter may count from 0 or from 1.
inline bool may_be_one_peg(const reading::value& a, const reading::value& b) {
  if (a.name != 0 && b.name != 0) return a.name == b.name;
  if (a.name == 0 && b.name == 0) return a.number == b.number;
  const auto name = static_cast<std::uint64_t>(std::max(a.name, b.name));
  const std::uint64_t number = a.name == 0 ? a.number : b.number;
  return number == name || number + 1 == name;
}

/// Whether a record is written as the moves of a list are, though it may lack their values.
inline bool looks_like(const record& r, const record& model, ct::peg_labels labels) {
  if (r.arrow_at != reading::nowhere && model.arrow_at != reading::nowhere) return true;
  if (r.is_group && model.is_group) return true;
  if (!model.has_words && model.arrow_at == reading::nowhere) {  // Its rows are bare, as "1 3" is.
    const bool has_as_many_terms = r.terms == model.terms && !r.has_a_mark;
    return !r.has_words || r.blanks > 0 || has_as_many_terms;
  }
  const bool opens_alike = r.has_words && r.first_word == model.first_word && r.size > 0;
  return opens_alike || reading::is_worded_like(r, model, labels);
}

/// Whether a record is a heading where the moves are not, and is no move of their kind.
inline bool is_only_a_heading(const record& r, const record& model) {
  const bool could_be_one = r.is_move && (r.size == model.size || r.calls(role::disk));
  return !could_be_one && stands_out(r.text) && !stands_out(model.text);
}

/// Whether a record that stands among the moves of a list could be meant as one of them.
inline bool could_belong(const record& r, const record& model, ct::peg_labels labels) {
  const bool opens_alike = r.first_word == model.first_word && r.plural_at == model.plural_at;
  if (r.is_move && r.size == model.size && opens_alike) return true;
  if (is_prose(r)) return false;
  if (is_only_a_heading(r, model)) return false;
  if (looks_like(r, model, labels) || reading::is_directed(r)) return true;
  if (reading::is_a_move_in_words(r) || (r.flaw != nullptr && r.size > 1)) return true;

  const bool names_a_peg = !std::ranges::all_of(values_of(r), &reading::value::is_number);
  const bool is_as_brief =
      r.is_move && (r.size == model.size || r.terms <= 4) && r.terms <= model.terms + 2;
  if (names_a_peg) return is_as_brief || r.calls(role::disk) || (!r.has_words && r.size == 2);
  const bool pegs_are_numbers = model.is_move && model.values[model.to].is_number;
  return is_as_brief && pegs_are_numbers && (r.has_words || !is_a_pile(r));
}

}  // namespace program
