// Inferring a pattern, second step: every value of a shape gets a role.
//
// Words, arrows and a header fix what they can. The rest are taken in the usual order, which is
// step, disk, source, target. Each part keeps the other roles that it may have, for readings.hpp.
#pragma once

#include <cstddef>
#include <cstdint>

#include "characters.hpp"
#include "doubt.hpp"
#include "excerpt.hpp"
#include "header.hpp"
#include "lexer.hpp"
#include "lexicon.hpp"
#include "pattern.hpp"
#include "setting.hpp"
#include "token.hpp"

namespace cthanoi::detail::reading {

/// What one value of a shape is in the first moves of its list.
struct column {
  token first{};
  std::uint64_t last_number = 0;
  bool varies = false;
  bool ever_falls = false;
  bool counts_up = false;  // From 0 or 1.

  constexpr void add(const token& value) {
    if (first.kind == symbol::end) {
      first = value;
      counts_up = value.kind == symbol::number && value.number <= 1;
    } else {
      varies = varies || !value.has_the_value_of(first);
      ever_falls = ever_falls || value.number < last_number;
      counts_up = counts_up && value.number == last_number + 1;
    }
    last_number = value.number;
  }
};

class role_giver {
 public:
  /// There is one column for each part of the shape.
  constexpr role_giver(pattern& shape, const column* columns, std::uint64_t moves,
                       const setting& puzzle)
      : form_(shape), columns_(columns), is_one_move_(moves == 1), puzzle_(puzzle) {}

  /// Even if it returns a doubt, the pattern is its best guess. A value with no role becomes {_}.
  constexpr doubt give_roles(const header& above) {
    find_the_words_among_values();
    const std::size_t values = count(symbol::name) + count(symbol::number);
    const bool has_a_header = above.heads(form_);
    if (has_a_header) {
      follow(above);
    } else {
      follow_the_words();
    }
    const bool words_fix_a_peg = form_.count(role::source) + form_.count(role::target) > 0;
    fill_in_the_rest();

    if (is_one_move_ && !is_plainly_one_move(words_fix_a_peg)) return doubt::no_move;
    if (has_a_value_left_ || form_.count(role::source) == 0 || form_.count(role::target) == 0)
      return doubt::unclear_value;
    for (std::size_t k = 0; k < form_.size; ++k) {
      if (meaning_at(k) == meaning::nothing) return doubt::missing_value;
    }
    const bool has_another_header = !has_a_header && above.size == values && !above.may_be_a_title;
    return form_.is_bare() && has_another_header ? doubt::unknown_header : doubt::none;
  }

 private:
  static constexpr std::size_t nowhere = pattern::most_parts;

  [[nodiscard]] constexpr bool is_a(symbol kind, std::size_t k) const {
    return k < form_.size && form_.parts[k].is == part::kind::value &&
           form_.parts[k].written_as == kind;
  }

  [[nodiscard]] constexpr bool has_an_arrow_at(std::size_t k) const {
    return k < form_.size && is_an_arrow(form_.parts[k].written_as);
  }

  [[nodiscard]] constexpr meaning meaning_at(std::size_t k) const {
    const bool is_literal = k < form_.size && form_.parts[k].is == part::kind::literal;
    return is_literal ? meaning_of(form_.parts[k].spelling) : meaning::unknown;
  }

  [[nodiscard]] constexpr std::size_t count(symbol kind) const {
    std::size_t found = 0;
    for (std::size_t k = 0; k < form_.size; ++k) found += is_a(kind, k) ? 1U : 0U;
    return found;
  }

  /// Pegs are numbers only if no letter or label is left to be one.
  [[nodiscard]] constexpr symbol kind_of_pegs() const {
    return count(symbol::name) > 0 ? symbol::name : symbol::number;
  }

  /// One line is no repetition. It is a move only if its words say so, it ends in two values, or it
  /// has the names of two pegs. And what is left as words must not be enough for a second move.
  [[nodiscard]] constexpr bool is_plainly_one_move(bool words_fix_a_peg) const {
    std::size_t pegs = 0;
    std::size_t directions = 0;
    std::size_t pegs_as_words = 0;
    for (std::size_t k = 0; k < form_.size; ++k) {
      const bool names_a_peg = form_.parts[k].written_as == symbol::name && rank_of(k) > 0;
      if (names_a_peg && is_a(symbol::name, k)) ++pegs;
      if (names_a_peg && !is_a(symbol::name, k)) ++pegs_as_words;
      if (has_an_arrow_at(k) || meaning_at(k) == meaning::target) ++directions;
    }
    const std::size_t values = count(symbol::name) + count(symbol::number);
    if (pegs_as_words > 1 || (directions > 1 && directions >= values)) return false;
    return words_fix_a_peg || pegs == 2 || form_.next_literal(form_.size - 2) == form_.size;
  }

  /// A letter that never changes may be a word, as "a" is in "Move a disk" and in "de 1 a 3". So is
  /// the number of "Move 1 disk".
  constexpr void find_the_words_among_values() {
    if (is_one_move_ && form_.is_bare()) return;
    constexpr int ranks = 3;
    for (int rank = 0; rank < ranks; ++rank) {
      for (std::size_t k = 0; k < form_.size; ++k) {
        if (columns_[k].varies) continue;
        const bool is_an_amount =
            is_a(symbol::number, k) && form_.parts[k].spelling == spelt("1") &&
            meaning_at(k - 1) == meaning::move && meaning_at(k + 1) == meaning::disk;
        if (is_an_amount || (is_a(symbol::name, k) && rank_of(k) == rank && can_be_spared(k)))
          form_.parts[k].is = part::kind::literal;
      }
    }
  }

  /// The likeliest words come first: letters that name no peg, then small ones, then capitals.
  [[nodiscard]] constexpr int rank_of(std::size_t k) const {
    if (!puzzle_.may_be_a_peg(columns_[k].first)) return 0;
    return form_.parts[k].spelling[0] >= 'a' ? 1 : 2;
  }

  [[nodiscard]] constexpr bool can_be_spared(std::size_t k) const {
    const bool is_called_a_peg = is_a_peg(role_called(meaning_at(k - 1))) ||
                                 meaning_at(k + 1) == meaning::target || has_an_arrow_at(k - 1) ||
                                 has_an_arrow_at(k + 1);
    const std::size_t names = count(symbol::name);
    const bool numbers_will_do = count(symbol::number) >= 2 && (names == 1 || rank_of(k) == 0);
    return !is_called_a_peg && (names > 2 || numbers_will_do);
  }

  /// Gives a value a role for certain, if it suits. Of two disks the first moves, and of two pegs
  /// with one role the earlier loses it, as the middle of "1 -> 1 -> 2" does.
  constexpr void fix(std::size_t k, role called) {
    if (called == role::none || !is_a(is_a_peg(called) ? kind_of_pegs() : symbol::number, k))
      return;
    if (called == role::disk && form_.count(role::disk) > 0) return;
    for (std::size_t earlier = 0; earlier < k && is_a_peg(called); ++earlier) {
      if (form_.parts[earlier].role == called) form_.parts[earlier].role = role::none;
    }
    form_.parts[k].role = called;
  }

  constexpr void follow(const header& above) {
    for (std::size_t k = 0; k < form_.size; ++k) {
      const std::size_t from_the_right = form_.size - 1 - k;
      const role called = above.from_the_right(from_the_right);
      const bool numbers_the_rows = k == 0 && called == role::none && columns_[k].counts_up;
      fix(k, numbers_the_rows ? role::step : called);
    }
  }

  constexpr void follow_the_words() {
    // In "A source, B target" the words come behind their values, so they fix nothing.
    if (is_a_peg(role_called(meaning_at(form_.size - 1)))) return;

    std::size_t previous = nowhere;
    for (std::size_t k = 0; k < form_.size; ++k) {
      if (form_.parts[k].is != part::kind::value) continue;
      const std::size_t cue = cue_for(k);
      if (has_an_arrow_at(cue)) {
        follow_an_arrow(previous, cue, k);
      } else {
        fix(k, is_marked_as_a_step(k) ? role::step : role_called(meaning_at(cue)));
      }
      previous = k;
    }
  }

  /// The nearest word or arrow before a value that says something about it. "From" and "to" reach
  /// past a few other words, but "disk" does not: the 1 of "the disk on peg 1" is none.
  [[nodiscard]] constexpr std::size_t cue_for(std::size_t k) const {
    bool is_close = true;
    int unknown = 0;
    while (k > 0 && form_.parts[k - 1].is == part::kind::literal && unknown <= 2) {
      --k;
      const meaning said = meaning_at(k);
      if (has_an_arrow_at(k) || said == meaning::move || is_a_peg(role_called(said))) return k;
      if (role_called(said) != role::none) return is_close ? k : nowhere;
      if (said != meaning::filler) is_close = false;
      if (said == meaning::unknown) ++unknown;
    }
    return nowhere;
  }

  constexpr void follow_an_arrow(std::size_t before, std::size_t arrow, std::size_t after) {
    const bool joins_two_pegs = is_a(kind_of_pegs(), before) && is_a(kind_of_pegs(), after);
    if (!joins_two_pegs || form_.parts[before].role == role::step) return;
    const bool points_on = form_.parts[arrow].written_as == symbol::arrow;
    fix(before, points_on ? role::source : role::target);
    fix(after, points_on ? role::target : role::source);
  }

  /// As in "3.", "3)", "#3", "Move 3:" and the 7 of "Step 3/7".
  [[nodiscard]] constexpr bool is_marked_as_a_step(std::size_t k) const {
    const unsigned mark = form_.parts[k + 1].gap[0];
    if (k == 0) return mark == '.' || mark == ')';
    const excerpt before = form_.parts[k - 1].spelling;
    if (k > 1 && form_.parts[k - 2].role == role::step)
      return before == spelt("/") || before == spelt("of");
    return (k == 1 && before == spelt("#") && form_.parts[k].is_glued) ||
           (meaning_at(cue_for(k)) == meaning::move && mark == ':');
  }

  constexpr void fill_in_the_rest() {
    const symbol pegs = kind_of_pegs();
    for (std::size_t k = 0; k < form_.size; ++k) note_open_roles(k, pegs);

    give_to_the_last(role::target, pegs, form_.size);
    give_to_the_last(role::source, pegs, place_of(role::target));
    give_to_the_last(role::source, pegs, form_.size);
    give_to_the_last(role::disk, symbol::number, form_.size);
    for (std::size_t k = 0; k < form_.size; ++k) {
      part& each = form_.parts[k];
      // An option has said that the number before the pegs is the disk.
      if (each.role == role::disk && puzzle_.numbers != disk_numbers::unsaid) each.may_be = {};
      if (each.is != part::kind::value || each.role != role::none) continue;

      const bool numbers_the_moves = columns_[k].counts_up || (k == 0 && each.may_be.a_step);
      if (numbers_the_moves && form_.count(role::step) == 0) each.role = role::step;
      if (each.role == role::none) has_a_value_left_ = true;
    }
    if (has_a_value_left_) keep_only_pegs_and_what_is_fixed();
  }

  /// Among values that have no role, the disk would be a mere guess.
  constexpr void keep_only_pegs_and_what_is_fixed() {
    for (part& each : form_.parts) {
      const bool is_a_guess =
          each.role == role::none || (!is_a_peg(each.role) && each.may_be.any());
      if (each.is != part::kind::value || !is_a_guess) continue;
      each.is = part::kind::anything;
      each.role = role::none;
    }
  }

  constexpr void note_open_roles(std::size_t k, symbol pegs) {
    part& each = form_.parts[k];
    if (each.is != part::kind::value || each.role != role::none) return;
    const bool is_a_number = is_a(symbol::number, k);
    each.may_be = {.a_peg = is_a(pegs, k),
                   .the_disk = is_a_number,
                   .a_step = is_a_number && !columns_[k].ever_falls};
  }

  [[nodiscard]] constexpr std::size_t place_of(role which) const {
    std::size_t k = 0;
    while (k < form_.size && form_.parts[k].role != which) ++k;
    return k;
  }

  /// Gives a role that no value has yet to the last free value before a part.
  constexpr void give_to_the_last(role which, symbol kind, std::size_t before) {
    for (std::size_t end = before; end > 0 && form_.count(which) == 0; --end) {
      part& each = form_.parts[end - 1];
      if (is_a(kind, end - 1) && each.role == role::none) each.role = which;
    }
  }

  pattern& form_;
  const column* columns_;
  bool is_one_move_;
  const setting& puzzle_;
  bool has_a_value_left_ = false;
};

}  // namespace cthanoi::detail::reading
