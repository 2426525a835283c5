#include "lists.hpp"

#include <cstdint>

namespace program {

using reading::candidate;
using reading::doubt;
using reading::lexer;

reading::maybe<candidate> lists::next() {
  while (reading::maybe<candidate> found = all_.next({stated_.data(), stated_.size()})) {
    if (found->flaw != doubt::none && found->flaw != doubt::unknown_header) continue;
    reading::list_reader rest(found->end, wording_of(*found), puzzle_);
    lexer late_line = found->first_line;  // So that a long list is not read twice.
    for (lexer before = rest.place; rest.next(); before = rest.place) {
      if (rest.moves > 1 && !rest.shares_its_line) late_line = before;
    }
    found->moves += rest.moves;
    found->end = rest.place;
    all_.go_on_below(late_line, found->end);

    // A line that goes on behind its move does not show that the pattern repeats.
    const bool has_a_tail = rest.stop != reading::fit::cut_off && !rest.place.peek().ends_a_line();
    const std::uint64_t repeats = has_a_tail ? found->moves - 1 : found->moves;
    if (repeats > 1 || is_a_whole_solution(*found)) return found;
  }
  return {};
}

reading::wording lists::wording_of(const candidate& list) const {
  if (stated_.empty()) return {&list.form};
  return {stated_.data(), stated_.size()};
}

outcome lists::judge(const candidate& list, const lexer& part) const {
  return stated_.empty() ? program::judge_by(list, part, puzzle_)
                         : judge_by(stated_, part, puzzle_);
}

outcome lists::judge_alone(const candidate& list) const {
  lexer moves = list.first_move;
  moves.text.size = list.end.at;
  return judge(list, moves);
}

bool lists::may_be_right(const candidate& list) const {
  const outcome alone = judge_alone(list);
  return alone.result || alone.objection;
}

/// Most puzzles need no trial, as more than one disk has to move.
bool lists::is_a_whole_solution(const candidate& one_move) const {
  const ct::position start = puzzle_.start.where();
  int misplaced = 0;
  for (int disk = 1; disk <= start.disks(); ++disk) {
    if (start.peg_of(disk) != puzzle_.start.goal().peg_of(disk)) ++misplaced;
  }
  return misplaced == 1 && judge_alone(one_move).result;
}

}  // namespace program
