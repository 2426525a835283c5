// What a line beside a list has in it, and so whether it could be a move.
#pragma once

#include <cstddef>
#include <cstdint>

#include "lexer.hpp"
#include "lexicon.hpp"
#include "maybe.hpp"
#include "pattern.hpp"
#include "setting.hpp"

namespace cthanoi::detail::reading {

/// What the moves of a list look like.
struct list_style {
  wording forms;
  bool pegs_are_numbers = true;
};

class remark {
 public:
  /// Reads from a place to the end of its line.
  constexpr remark(lexer place, const list_style& style, const setting& puzzle)
      : style_(style), puzzle_(puzzle) {
    const std::size_t begin = place.at;
    for (token found = place.peek(); !found.ends_a_line(); found = place.peek()) {
      place.pass(found);
      note(found, place);
    }
    line_ = place.text.between(begin, place.at);
    if (terms_ > 0) ending_ = place.text.between(last_.begin, place.at);
    if (!first_peg.is_a_value()) return;
    before_the_pegs_ = place.text.between(begin, first_peg.begin);
    behind_the_pegs_ = place.text.between(pegs().last.end, place.at);
  }

  [[nodiscard]] constexpr bool is_empty() const { return terms_ == 0; }
  [[nodiscard]] constexpr bool is_a_lone_number() const { return terms_ == 1 && numbers_ == 1; }
  [[nodiscard]] constexpr bool is_a_heading() const {
    return words_ + names_.size > 0 && ending_.has_any_of(spelt(":?=>"));
  }

  /// A count has nothing but a number, and words such as "moves" or "total".
  [[nodiscard]] constexpr maybe<std::uint64_t> count() const {
    const std::size_t words = times(meaning::tally) + times(meaning::filler) + times(meaning::move);
    const bool is_in_words = says(meaning::tally) && numbers_ == 1 && terms_ == words + 1;
    if (is_in_words || is_a_lone_number()) return last_number_;
    return {};
  }

  /// "Move all disks from A to C" does, but in "Disks: A to C" only the prompt does.
  [[nodiscard]] constexpr bool speaks_of_the_tower() const {
    return says(meaning::tower) && !says(meaning::disk) &&
           !before_the_pegs_.has_any_of(spelt(":?"));
  }

  [[nodiscard]] constexpr bool could_be_a_move() const {
    const bool is_about_a_move =
        says(meaning::disk) || says(meaning::move) || says(meaning::source);
    const bool moves_a_disk =
        (is_about_a_move && has_a_value_) || (says(meaning::disk) && has_a_direction());
    return has_two_pegs() || is_like_a_bare_move() || has_an_arrow_ || names_a_disk_ ||
           has_no_known_pegs() || (moves_a_disk && !is_a_heading());
  }

  /// As "AC", "left->right", "None None" and the pattern spoilt, "Move from here to there", are.
  [[nodiscard]] constexpr bool has_no_known_pegs() const {
    const bool is_numbered = form().parts[0].role == role::step && first_.kind == symbol::number;
    const bool is_the_pattern_spoilt = is_short() && (has_the_words_of_a_move() || is_numbered) &&
                                       words_ + numbers_ + names_.size > 0;
    return has_glued_pegs_ || times(meaning::nothing) > 1 || (has_an_arrow_ && !has_a_value_) ||
           (is_the_pattern_spoilt && !is_a_heading() && !count());
  }

  /// Whether it can stand before the first move on its line. "Avoid" or "//" may be about that
  /// move.
  [[nodiscard]] constexpr bool is_a_prompt() const {
    const bool has_a_mark = line_.has_any_of(spelt(":?=>[,."));
    const bool asks_for_a_value = words_ > 0 && (numbers_ > 0 || last_.kind == symbol::name);
    const bool is_a_phrase = words_ > 2 || says(meaning::tower) || asks_for_a_value;
    const bool runs_into_the_move = last_meaning_ == meaning::source;
    return terms_ > numbers_ && (has_a_mark || is_a_phrase) && !runs_into_the_move &&
           (speaks_of_the_tower() || !could_be_a_move());
  }

  /// Whether a peg stands behind its last mark, and so may be part of a move that follows.
  [[nodiscard]] constexpr bool ends_with_a_peg() const {
    return first_peg.is_a_value() && !behind_the_pegs_.has_any_of(spelt(":?=["));
  }

  /// As "Final answer" and "The answer is: none" do.
  [[nodiscard]] constexpr bool announces_an_answer() const {
    const bool is_a_label = line_.has(':') || (terms_ <= 4 && !ending_.has('.'));
    return says(meaning::answer) && (is_a_label || could_be_a_move());
  }

  token first_peg{};

 private:
  /// Counts the values of one kind that differ from the one before.
  struct different_values {
    token last{};
    std::size_t size = 0;

    constexpr void add(const token& value) {
      if (!last.has_the_value_of(value)) ++size;
      last = value;
    }
  };

  /// `rest` is the place behind the token.
  constexpr void note(const token& found, const lexer& rest) {
    const excerpt spelling = rest.spelling_of(found);
    const meaning said = found.is_a_value() ? meaning::unknown : meaning_of(spelling);
    if (terms_ == 0) first_ = found;
    if (terms_ == 1) first_gap_ = rest.text.between(last_.end, found.begin);
    // In a script without spaces, a row of characters is one term.
    const bool goes_on_a_word =
        found.kind == symbol::word && last_.kind == symbol::word && found.begin == last_.end;
    if (!goes_on_a_word) ++terms_;
    ++times_[static_cast<std::size_t>(said)];

    const bool ends_an_arrow =
        is_an_arrow(last_.kind) && found.kind >= symbol::word && first_.kind >= symbol::word;
    const bool points_from_a_peg =
        is_an_arrow(found.kind) && last_.kind == symbol::name && has_a_value_;
    if (ends_an_arrow || points_from_a_peg) has_an_arrow_ = true;

    if (found.kind == symbol::word) note_word(spelling);
    if (found.kind == symbol::name) note_name(found, spelling);
    if (found.kind == symbol::number || found.kind == symbol::fraction) note_number(found, rest);
    if (first_peg.kind == symbol::end && pegs().size > 0) first_peg = found;
    if (small_numbers_.size > 0 && !goes_on_a_word) ++terms_among_numbers_;

    const part& awaited = form().parts[form().next_literal(literals_seen_)];
    if (awaited.is_spelt(found.kind, spelling))
      literals_seen_ = form().next_literal(literals_seen_) + 1;
    if (said != meaning::filler) last_meaning_ = said;
    last_ = found;
  }

  constexpr void note_word(excerpt spelling) {
    ++words_;
    const auto is_a_capital = [](unsigned letter) { return letter >= 'A' && letter <= 'Z'; };
    if (spelling.size != 2 || !is_a_capital(spelling[0]) || !is_a_capital(spelling[1])) return;
    const bool may_be_a_row = terms_ == 1 && form().is_bare();
    if (spelling[0] - 'A' < puzzle_.pegs && (may_be_a_row || spelling[1] - 'A' < puzzle_.pegs))
      has_glued_pegs_ = true;
  }

  /// Any letter is taken for a peg behind "to", or in a row of letters. "a" may be the article.
  constexpr void note_name(const token& found, excerpt spelling) {
    const bool is_in_a_row = words_ == 0 || last_meaning_ == meaning::target;
    if (!puzzle_.may_be_a_peg(found) && !is_in_a_row) return;
    names_.add(found);
    if (spelling[0] != 'a' || spelling.size > 1) has_a_value_ = true;
  }

  /// No peg is an amount, as in "3 disks", or a step, or padded as in a date.
  constexpr void note_number(const token& found, lexer rest) {
    if (found.kind == symbol::number) ++numbers_;
    last_number_ = found.number;
    const meaning next = meaning_of(rest.spelling_of(rest.peek()));
    if (next == meaning::tower || next == meaning::tally || last_meaning_ == meaning::step) return;
    const bool is_a_reply = rest.text.between(last_.end, found.begin).has(':');
    if (last_meaning_ == meaning::disk && !is_a_reply) names_a_disk_ = true;
    if (is_an_arrow(last_.kind)) has_a_value_ = true;
    const bool is_padded = rest.text[found.begin] == '0' && is_digit(rest.text[found.begin + 1]);
    if (found.number <= puzzle_.pegs && !is_padded) small_numbers_.add(found);
  }

  [[nodiscard]] constexpr const pattern& form() const { return *style_.forms.begin(); }
  [[nodiscard]] constexpr const different_values& pegs() const {
    return style_.pegs_are_numbers ? small_numbers_ : names_;
  }
  [[nodiscard]] constexpr bool is_short() const { return terms_ <= form().size + 1; }
  [[nodiscard]] constexpr bool says(meaning what) const { return times(what) > 0; }
  [[nodiscard]] constexpr std::size_t times(meaning what) const {
    return times_[static_cast<std::size_t>(what)];
  }

  [[nodiscard]] constexpr bool has_a_direction() const {
    return says(meaning::source) || says(meaning::target);
  }

  [[nodiscard]] constexpr bool has_the_words_of_a_move() const {
    return literals_seen_ > 0 && form().next_literal(literals_seen_) == form().size;
  }

  /// Small numbers are common, so they pass for pegs only in the shape of a move.
  [[nodiscard]] constexpr bool has_two_pegs() const {
    const bool is_a_row =
        terms_among_numbers_ <= form().size + 1 && (style_.pegs_are_numbers || words_ == 0);
    const bool is_like_a_move = is_a_row || has_a_direction() || has_the_words_of_a_move();
    return names_.size > 1 || (small_numbers_.size > 1 && is_like_a_move);
  }

  /// It has a letter among as many values as a move has, divided in the same way. So "C,1" is like
  /// "A,B", but "n = 2" is not.
  [[nodiscard]] constexpr bool is_like_a_bare_move() const {
    const bool is_a_row = words_ == 0 && names_.size > 0 && terms_ == form().size;
    return is_a_row && form().is_bare() &&
           first_gap_.first_mark() == form().parts[1].gap.first_mark();
  }

  list_style style_;
  const setting& puzzle_;
  excerpt line_{};
  excerpt ending_{};     // Its last token, and what follows that.
  excerpt first_gap_{};  // Between its first two terms.
  excerpt before_the_pegs_{};
  excerpt behind_the_pegs_{};

  token first_{};
  token last_{};
  meaning last_meaning_ = meaning::unknown;
  std::uint64_t last_number_ = 0;
  std::size_t literals_seen_ = 0;  // The pattern's words up to this part have come, in their order.

  std::size_t terms_ = 0;                // Tokens of any kind.
  std::size_t terms_among_numbers_ = 0;  // From the first small number on.
  std::size_t words_ = 0;
  std::size_t numbers_ = 0;
  std::size_t times_[static_cast<std::size_t>(meaning::nothing) + 1]{};  // For each meaning.
  different_values names_{};
  different_values small_numbers_{};
  bool has_a_value_ = false;   // A peg's name, or a number behind an arrow.
  bool has_an_arrow_ = false;  // Between two terms, or behind a peg.
  bool names_a_disk_ = false;
  bool has_glued_pegs_ = false;
};

}  // namespace cthanoi::detail::reading
