// The one judge. It takes a pattern, finds the list that repeats it, plays that, and looks at the
// text around it. docs/text.md has the rules.
#pragma once

#include <cstdint>
#include <optional>

#include "../checking/replay.hpp"
#include "../vocabulary/verdict.hpp"
#include "doubt.hpp"
#include "first_move.hpp"
#include "inference.hpp"
#include "margins.hpp"
#include "maybe.hpp"
#include "readings.hpp"

namespace cthanoi::detail::reading {

struct judgement {
  constexpr explicit judgement(const game& start)
      : game_so_far{start}, result(replay{start}.result()) {}

  replay game_so_far;  // It is left where the legal moves end.
  verdict result;
  refusal objection{};
  maybe<alternative> right_reading{};

  naming names{};
  bool pegs_are_numbers = true;
  bool is_cut_off = false;
  std::uint64_t first_line = 0;  // Of the list, or 0 if there is none.
  std::uint64_t last_line = 0;

  constexpr void refuse(const refusal& why) {
    const std::uint64_t played = why.culprit.line < first_line ? 0 : game_so_far.played;
    objection = why;
    result = blame({fault::unreadable, played, {.misreading = words_for(why.cause)}}, why.culprit);
  }
};

class judge {
 public:
  constexpr judge(const lexer& text, wording forms, const setting& puzzle)
      : text_(text), first_line_(text), list_{text, forms}, puzzle_(puzzle), found_(puzzle.start) {}

  constexpr judgement decide() {
    for (; !first_line_.is_at_the_end(); first_line_.pass_line()) {
      if (const maybe<lexer> place = first_move_on(first_line_, list_.forms, puzzle_)) {
        list_.first_move = *place;
        judge_the_list(play_the_list());
        return found_;
      }
    }
    judge_a_text_without_moves();
    return found_;
  }

 private:
  using by = peg_naming::by;

  [[nodiscard]] constexpr list_style style() const {
    return {list_.forms, found_.pegs_are_numbers};
  }

  [[nodiscard]] constexpr bool has_a_prompt() const {
    return list_.first_move.at != first_line_.at;
  }

  /// An empty text, or "[]", is a list of no moves. One that says more may be a list that was not
  /// read.
  constexpr void judge_a_text_without_moves() {
    const bool needs_moves = !found_.result;
    for (lexer line = text_; !line.is_at_the_end() && !found_.objection; line.pass_line()) {
      lexer ahead = line;
      if (ahead.peek().kind == symbol::empty_group) ahead.next();
      if (ahead.peek().ends_a_line()) continue;
      if (needs_moves || remark(line, style(), puzzle_).could_be_a_move())
        found_.refuse({doubt::no_move, rest_of_line(line)});
    }
  }

  /// Pegs count from 0 if any is 0, which only the whole list shows. So the first move makes a
  /// guess, and the list is played again if that was wrong. Triples as `--json` writes them also
  /// count from 0 if that solves the puzzle.
  constexpr list_reader play_the_list() {
    list_reader opening(list_.first_move, list_.forms, puzzle_);
    opening.next();
    first_ = opening.move;
    note_peg(first_.source);
    note_peg(first_.target);
    found_.pegs_are_numbers = first_.target.kind == symbol::number;
    // A first row of bare numbers may be a header, or say how many disks and moves there are.
    const bool is_bare_numbers = found_.pegs_are_numbers && list_.forms.begin()->is_a_bare_row();
    list_.may_begin_with_a_title =
        has_a_prompt() || is_bare_numbers || text_.text[first_.end] == ':';
    list_.names.disks_from_0 = puzzle_.numbers == disk_numbers::from_0;

    const by guess = is_json() ? by::numbers_from_0 : usual_naming();
    const list_reader played = play(guess);
    const bool is_solved_json = is_json() && found_.game_so_far.result();
    return is_solved_json || guess == usual_naming() ? played : play(usual_naming());
  }

  [[nodiscard]] constexpr bool is_json() const {
    const pattern& form = *list_.forms.begin();
    const bool is_a_triple = form.size >= 3 && form.parts[form.size - 3].role == role::disk;
    return is_a_triple && form.parts[form.size].gap.has(']') && found_.pegs_are_numbers;
  }

  [[nodiscard]] constexpr by usual_naming() const {
    if (!found_.pegs_are_numbers) return puzzle_.has_labels ? by::labels : by::alphabet;
    const bool is_labelled = first_.source.label != 0 || first_.target.label != 0;
    if (is_labelled && !(is_json() && has_peg_0_)) return by::labels;
    return has_peg_0_ ? by::numbers_from_0 : by::numbers_from_1;
  }

  /// It reads to the end even after an illegal move, as what follows may make the text unreadable.
  constexpr list_reader play(by scheme) {
    list_.names.pegs = {scheme};
    replay& so_far = found_.game_so_far = replay{puzzle_.start};
    list_reader reader(list_.first_move, list_.forms, puzzle_);
    while (reader.next()) {
      note_peg(reader.move.source);
      note_peg(reader.move.target);
      if (reader.begins_a_paragraph) has_paragraphs_ = true;
      if (!so_far.legal) continue;
      const stated_move move = list_.names.state(reader.move, so_far.board);
      if (!so_far.play(&move, &move + 1)) illegal_ = passage_of(reader.move, text_.text);
    }
    return reader;
  }

  constexpr void note_peg(const token& value) {
    if (value.label != 0) return;
    if (value.kind == symbol::number && value.number == 0) has_peg_0_ = true;
    if (value.kind == symbol::name && value.number < letters_in_the_alphabet)
      list_.letters |= std::uint32_t{1} << value.number;
  }

  constexpr void judge_the_list(const list_reader& list) {
    const replay& so_far = found_.game_so_far;
    found_.names = list_.names;
    found_.first_line = first_.line;
    found_.last_line = list.place.line;
    found_.result = blame(so_far.result(), so_far.legal ? passage{} : illegal_);

    lexer next = list.place;
    next.pass_line_breaks();
    found_.is_cut_off = is_cut_off(list, next);

    margins around(list, style(), puzzle_);
    if (list.stop == fit::two_ways) around.objection = {doubt::two_ways, rest_of_line(next)};
    around.look_above(text_, first_line_, first_);
    if (!found_.is_cut_off) around.look_below();

    if (around.objection) {
      found_.refuse(around.objection);
    } else if (found_.is_cut_off) {
      fail_the_text(fault::unfinished, "it is cut off in the next", rest_of_line(next));
    } else if (!found_.result) {
      try_other_readings();
    } else if (around.count_is_in_doubt) {
      found_.refuse({doubt::unclear_number, around.wrong_count});
    } else if (around.wrong_count.line != 0) {
      const fault why = around.stated_count > list.moves ? fault::unfinished : fault::too_long;
      fail_the_text(why, "its move count says otherwise", around.wrong_count);
    }
    if (list_.names.pegs.counts())
      found_.result.detail.first_peg_number =
          std::optional(list_.names.pegs.scheme == by::numbers_from_0 ? 0 : 1);
  }

  /// `next` is where the list ends. A lone number there is the count if that is right, or if no
  /// move is missing. And on one line behind a prompt, the prompt may have taken the start of each
  /// move.
  [[nodiscard]] constexpr bool is_cut_off(const list_reader& list, const lexer& next) const {
    if (list.stop != fit::cut_off) return false;
    const maybe<std::uint64_t> count = remark(next, style(), puzzle_).count();
    const bool is_a_count = count && (count == list.moves || found_.result);
    const bool may_be_shifted =
        has_a_prompt() && next.line == first_.line && !list_.forms.begin()->is_a_group();
    return !is_a_count && !may_be_shifted;
  }

  /// An illegal move keeps the blame.
  constexpr void fail_the_text(fault why, std::string_view words, const passage& culprit) {
    found_.result.detail.misreading = words;
    if (!found_.game_so_far.legal) return;
    found_.result.fault = why;
    found_.result = blame(found_.result, culprit);
  }

  constexpr void try_other_readings() {
    const passage culprit = found_.game_so_far.legal ? passage_of(first_, text_.text) : illegal_;
    found_.right_reading = alternatives(list_, puzzle_).that_solves();
    if (found_.right_reading && found_.right_reading->has_a_title) {
      found_.refuse({doubt::title, rest_of_line(first_line_)});
    } else if (found_.right_reading) {
      found_.refuse({doubt::another_reading, culprit});
    } else if (has_paragraphs_ && has_a_right_paragraph(list_, puzzle_)) {
      found_.refuse({doubt::several_lists, culprit});
    }
  }

  lexer text_;
  lexer first_line_;  // The start of the line that has the first move.
  written_list list_;
  const setting& puzzle_;
  judgement found_;

  written_move first_{};
  passage illegal_{};
  bool has_peg_0_ = false;
  bool has_paragraphs_ = false;
};

/// Judges a text by a pattern that was inferred from it.
constexpr judgement judge_by(const candidate& inferred, const lexer& text, const setting& puzzle) {
  if (inferred.flaw == doubt::none) return judge(text, {&inferred.form}, puzzle).decide();
  judgement refused(puzzle.start);
  const bool blames_the_header = inferred.flaw == doubt::unknown_header;
  refused.refuse(
      {inferred.flaw, rest_of_line(blames_the_header ? inferred.line_above : inferred.first_line)});
  return refused;
}

}  // namespace cthanoi::detail::reading
