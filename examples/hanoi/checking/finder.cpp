#include "finder.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "answer_block.hpp"
#include "lists.hpp"
#include "recap.hpp"

namespace program {
namespace {

using reading::candidate;
using reading::doubt;
using reading::lexer;
using reading::remark;

/// Where the text goes on after a list, the rest of its line, and the next line that is not empty.
lexer beyond_the_neighbour_of(const candidate& list) {
  lexer below = list.end;
  below.pass_line();
  below.pass_line_breaks();
  below.pass_line();
  return below;
}

class finder {
 public:
  finder(const lexer& text, const patterns& stated, const reading::setting& puzzle)
      : text_(text), stated_(stated), puzzle_(puzzle), lists_(text, stated, puzzle) {
    while (const reading::maybe<candidate> list = lists_.next()) last_ = list;
  }

  [[nodiscard]] bool has_a_list_after(std::size_t place) const {
    return last_ && last_->end.at > place;
  }

  /// The part is the last list, with the line above and the line below. A prompt shows that the
  /// list begins on its own line.
  [[nodiscard]] judged_part judge() const {
    if (!last_) return {text_, judge_by(stated_, text_, puzzle_)};
    const bool has_a_prompt = last_->first_move.at != last_->first_line.at;
    lexer part = has_a_prompt ? last_->first_line : last_->line_above;
    part.text.size = beyond_the_neighbour_of(*last_).at;

    outcome judged = lists_.judge(*last_, part);
    if (!judged.objection && !judged.is_cut_off) look_below(judged);
    if (!judged.objection && !judged.result) look_above(judged);
    return {part, judged};
  }

 private:
  static void refuse(outcome& judged, doubt why, const lexer& line) {
    judged.overruled = judged.result;
    judged.refuse({why, reading::rest_of_line(line)});
  }

  [[nodiscard]] reading::list_style style_of(const outcome& judged) const {
    return {lists_.wording_of(*last_), judged.pegs_are_numbers};
  }

  [[nodiscard]] reading::list_reader moves_from(const lexer& place) const {
    return {place, lists_.wording_of(*last_), puzzle_};
  }

  /// There is a verdict only if nothing later could be an answer.
  void look_below(outcome& judged) const {
    constexpr doubt why = doubt::later_answer;
    std::optional<recap> later_moves;  // Made when first wanted, as it reads the list again.
    lexer line = last_->end;
    lexer last_move = line;
    for (line.pass_line(); !line.is_at_the_end(); line.pass_line()) {
      const remark said(line, style_of(judged), puzzle_);
      if (said.announces_an_answer()) return refuse(judged, why, line);
      if (!said.could_be_a_move() || said.speaks_of_the_tower()) continue;
      if (said.has_no_known_pegs() || goes_on_with_the_list(line)) return refuse(judged, why, line);

      if (!later_moves) later_moves.emplace(moves_from(last_->first_move), judged.names, puzzle_);
      if (!later_moves->quotes(line)) return refuse(judged, why, line);
      last_move = line;
    }
    if (later_moves && later_moves->leaves_moves_out()) refuse(judged, why, last_move);
  }

  [[nodiscard]] bool goes_on_with_the_list(const lexer& line) const {
    const reading::maybe<lexer> move =
        reading::first_move_on(line, lists_.wording_of(*last_), puzzle_);
    if (!move) return false;
    reading::list_reader later = moves_from(*move);
    return later.next() && reading::fills_its_line(later);
  }

  /// A list is not solved only if no list in the text is right, and if it is not the end of one.
  void look_above(outcome& judged) const {
    lists earlier(text_, stated_, puzzle_);
    for (auto list = earlier.next(); list && list->end.at < last_->end.at; list = earlier.next()) {
      if (earlier.may_be_right(*list))
        return refuse(judged, doubt::earlier_moves, list->first_line);
    }
    if (!could_end_a_solution(judged.names)) return;
    for (lexer line = text_; line.line < last_->first_line.line; line.pass_line()) {
      if (remark(line, style_of(judged), puzzle_).could_be_a_move())
        return refuse(judged, doubt::earlier_moves, line);
    }
  }

  /// Whether its moves can be taken back from the goal. If not, no earlier move can make it right.
  [[nodiscard]] bool could_end_a_solution(const reading::naming& names) const {
    const ct::game& start = puzzle_.start;
    ct::game board(start.goal(), start.goal(), start.pegs(), start.rules());
    std::vector<ct::detail::stated_move> moves;
    reading::list_reader list = moves_from(last_->first_move);
    while (list.next()) {
      if (!list.move.source.is_a_value()) return true;  // It cannot be taken back.
      moves.push_back(names.state(list.move, board));
    }
    const auto can_undo = [&](const auto& move) { return board.undo(move) == ct::fault::none; };
    return list.stop == reading::fit::cut_off ||
           std::all_of(moves.rbegin(), moves.rend(), can_undo);
  }

  lexer text_;
  const patterns& stated_;
  const reading::setting& puzzle_;
  lists lists_;
  reading::maybe<candidate> last_;
};

}  // namespace

judged_part find_and_judge(std::string& text, ct::peg_labels labels, const patterns& stated,
                           const reading::setting& puzzle) {
  const lexer whole(reading::excerpt::of(text), labels);
  std::optional<answer_block> block = last_answer_block(whole, puzzle);
  if (!block || block->may_be_an_example) {
    const finder last_list(whole, stated, puzzle);
    if (!block || last_list.has_a_list_after(block->end)) return last_list.judge();
  }

  // A closed block is not cut off, so a line break takes the place of its tag.
  if (block->end < text.size()) text.replace(block->end, text.npos, "\n");
  lexer part(reading::excerpt::of(text), labels);
  part.jump_to(block->begin);
  part.pass_to(block->begin);
  return {part, judge_by(stated, part, puzzle)};
}

}  // namespace program
