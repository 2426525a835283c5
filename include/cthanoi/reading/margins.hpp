// The text above and below a list. It is passed over, unless it could be a move or is a wrong
// count.
#pragma once

#include <cstdint>

#include "doubt.hpp"
#include "first_move.hpp"
#include "header.hpp"
#include "list_reader.hpp"
#include "remark.hpp"

namespace cthanoi::detail::reading {

class margins {
 public:
  /// `list` has read all its moves.
  constexpr margins(const list_reader& list, const list_style& style, const setting& puzzle)
      : list_(list), style_(style), puzzle_(puzzle) {}

  /// Reads from `line` up to the line of the first move.
  constexpr void look_above(lexer line, const lexer& first_line, const written_move& first_move) {
    for (; line.at < first_line.at && !objection; line.pass_line()) {
      const remark said(line, style_, puzzle_);
      const bool is_a_header = header(line).heads(*style_.forms.begin());
      // A title has the tower start where the list does.
      const bool starts_elsewhere =
          said.first_peg.is_a_value() && !said.first_peg.has_the_value_of(first_move.source);
      const bool is_a_title =
          (said.speaks_of_the_tower() || said.is_a_heading()) && !starts_elsewhere;
      if (!is_a_title && !is_a_header &&
          (said.could_be_a_move() || moves_on(line, style_.forms, puzzle_)))
        objection = {doubt::possible_move, rest_of_line(line)};

      // A lone number may be the reply to a prompt, or the number of disks that a program echoes.
      const bool is_a_size = said.count() == puzzle_.disks || said.count() == puzzle_.pegs;
      if (said.is_a_lone_number() && is_a_size && follows_a_remark_) continue;
      if (said.count() == puzzle_.disks) follows_a_remark_ = true;
      note_count(said, line);
    }
  }

  constexpr void look_below() {
    lexer line = list_.place;
    const bool shares_a_line = line.pass_line_breaks() == 0;
    const passage next = rest_of_line(line);
    if (shares_a_line && !objection && !may_follow_the_last_move(list_.place))
      objection = {doubt::uneven_list, line_around(line)};

    for (follows_a_remark_ = false; !line.is_at_the_end() && !objection; line.pass_line()) {
      const remark said(line, style_, puzzle_);
      // A summary does not carry the tower away from where the list has put it.
      const bool is_a_summary =
          said.speaks_of_the_tower() && !said.first_peg.has_the_value_of(list_.last_target);
      if (!is_a_summary && moves_on(line, style_.forms, puzzle_)) {
        objection = {doubt::uneven_list, next};
      } else if (!is_a_summary && said.could_be_a_move()) {
        objection = {doubt::possible_move, rest_of_line(line)};
      }
      note_count(said, line);
    }
  }

  refusal objection{};
  passage wrong_count{};
  std::uint64_t stated_count = 0;
  bool count_is_in_doubt = false;  // A lone number below other text may belong to that.

 private:
  /// Words behind the last move may be about it, unless they are a count, or the list has ended
  /// with "]]" or with the full stop of a sentence of several moves.
  [[nodiscard]] constexpr bool may_follow_the_last_move(lexer rest) const {
    const remark said(rest, style_, puzzle_);
    const std::size_t end_of_move = rest.at;
    const excerpt gap = rest.text.between(end_of_move, rest.peek().begin);
    const bool has_ended = rest.has_closed_a_list() || (gap.has('.') && list_.shares_its_line);
    const bool may_be_a_peg = said.is_a_lone_number() && style_.forms.begin()->is_bare();
    return said.is_empty() || has_ended || (said.count() == list_.moves && !may_be_a_peg);
  }

  constexpr void note_count(const remark& said, const lexer& line) {
    if (said.count() && said.count() != list_.moves) {
      wrong_count = rest_of_line(line);
      stated_count = *said.count();
      count_is_in_doubt = said.is_a_lone_number() && follows_a_remark_;
    }
    if (!said.is_empty()) follows_a_remark_ = true;
  }

  const list_reader& list_;
  list_style style_;
  const setting& puzzle_;
  bool follows_a_remark_ = false;
};

}  // namespace cthanoi::detail::reading
