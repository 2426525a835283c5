// What kind of record is this? Only one that cannot be a move is ever passed over.
#pragma once

#include <cstdint>
#include <string_view>

#include "record.hpp"

namespace cthanoi::detail {

enum class kind { move, count, remark, spoilt };

/// Sorts the records of one puzzle's text.
struct sorter {
  std::uint64_t disks;
  int pegs;
  int source;  // Of the largest disk, from 1, as a `value` has it.
  int target;

  /// `model` is a move from the list beside it, or empty if there is none.
  [[nodiscard]] constexpr kind operator()(const record& r, const record& model) const {
    if (r.is_move && r.first_word == model.first_word && r.plural_at == model.plural_at)
      return kind::move;
    if (is_count(r)) return kind::count;
    if (!is_worded_like(r, model) && !could_be_a_move(r, model)) return kind::remark;
    return r.is_move ? kind::move : kind::spoilt;
  }

  /// Whether a record that has no move's shape, or other words, could still be meant as one.
  [[nodiscard]] constexpr bool could_be_a_move(const record& r, const record& model) const {
    if (model.empty() && !r.is_heading() && (r.size > 0 || r.flaw != nullptr)) return true;
    if (r.words == 0) return r.size > 0 || r.arrow_at >= 0 || (r.is_group && model.is_group);
    int named = r.blanks;
    for (int i = 0; i < r.size; ++i) named += r.values[i].is_number ? 0 : 1;
    const bool has_disk = r.find(role::disk) >= 0;
    const bool is_directed =
        r.arrow_at >= 0 || (r.find(role::from) >= 0 && r.says(role::to)) ||
        (r.find(role::to) >= 0 && (r.size + r.blanks > 1 || r.says(role::disk)));
    if (named >= 2 || (is_directed && !r.is_header())) {
      const bool lists_pegs = !r.is_move && r.arrow_at < 0 && !has_disk && r.size > 2;
      const bool is_title = r.is_heading() ? !model.empty() || !r.is_move : lists_pegs;
      return !(is_title && r.blanks < 2 && named <= pegs && states_the_task(r));
    }
    if (has_disk && r.size > 1)
      return named > 0 || !r.says(role::whole) || (r.is_move && r.size > 2);
    const bool pegs_are_numbers =
        model.size > 0 && model.values[model.is_move ? model.to : model.size - 1].is_number;
    return pegs_are_numbers && !r.is_heading() && has_two_small_numbers(r);
  }

  /// Only words may, and among bare rows not as many as a row has values.
  static constexpr bool may_stand_between_moves(const record& r, const record& model) {
    return r.size == 0 && r.flaw == nullptr &&
           (model.words != 0 || r.terms != model.terms || r.marks_at != 0);
  }

 private:
  /// One number, bare or said to be of moves.
  static constexpr bool is_count(const record& r) {
    if (r.size != 1 || !r.values[0].is_number || r.flaw != nullptr || r.arrow_at >= 0 || r.is_group)
      return false;
    const bool is_of_moves = r.says(role::tally) || (r.says(role::total) && r.terms == 2);
    return r.words == 0 ||
           (is_of_moves && !r.says(role::whole) && !r.says(role::disk) && !r.text.ends_with(':'));
  }

  /// Unlike a date, a timing, or a sum such as "moves = 2^3 - 1".
  [[nodiscard]] constexpr bool has_two_small_numbers(const record& r) const {
    if (r.flaw != nullptr || ((r.says(role::tally) || r.says(role::total)) && !r.is_group &&
                              r.text.find_first_of("^=(") != r.text.npos))
      return false;
    int numbers = 0;
    for (int i = 0; i < r.size; ++i) {
      const value& v = r.values[i];
      if (!v.is_number) continue;
      if (v.number >= 10 && v.number > disks && v.number > static_cast<unsigned>(pegs))
        return false;
      ++numbers;
    }
    return numbers >= 2;
  }

  /// As "Move disk 3 from left to right" is like "Move disk 1 from A to B".
  static constexpr bool is_worded_like(const record& r, const record& model) {
    if (model.empty() || r.is_heading() != model.is_heading()) return false;
    if (r.is_header() && (r.order != model.order || role_of(r.first_word) != role::none))
      return false;
    if (r.is_group && model.is_group && model.words == 0)
      return r.words == 0 || r.terms == model.terms;
    if (model.arrow_at >= 0 && r.arrow_at < 0 && r.size == 0) return false;
    const bool has_its_words = model.words != 0 && (model.words & ~r.words) == 0;
    return has_its_words && (r.first_word == model.first_word || r.terms == model.terms);
  }

  /// Whether the only move that it could be is the whole tower's, as in a title.
  [[nodiscard]] constexpr bool states_the_task(const record& r) const {
    const auto agrees = [&](int place, int peg) {
      if (place < 0) return true;
      const value& v = r.values[place];
      return v.name != 0 ? v.name == peg : static_cast<unsigned>(peg) - v.number <= 1;
    };
    return r.is_move ? agrees(r.from, source) && agrees(r.to, target)
                     : agrees(r.find(role::from), source) && agrees(r.find(role::to), target) &&
                           (r.arrow_at < 0 || r.size == 0);
  }
};

}  // namespace cthanoi::detail
