#include "recap.hpp"

#include <algorithm>

namespace program {
namespace {

/// Prose has many numbers, so they are a move only if words say so or if they stand alone.
bool states_a_move(const reading::candidate& said) {
  if (said.moves == 0 || said.form.count(reading::role::source) == 0) return false;
  return said.form.fixes_the_target() || (said.flaw == reading::doubt::none && said.form.is_bare());
}

}  // namespace

recap::recap(reading::list_reader list, const reading::naming& names,
             const reading::setting& puzzle)
    : names_(names), puzzle_(puzzle) {
  while (list.next()) {
    const ct::peg_move move = names.state(list.move, puzzle.start);
    places_[{move.from, move.to}].push_back(size_++);
  }
}

bool recap::quotes(const reading::lexer& line) {
  reading::lexer alone = line;
  alone.text.size = line.at + reading::rest_of_line(line).text.size;
  const reading::candidate said = reading::infer_pattern(alone, puzzle_);
  if (!states_a_move(said)) return true;

  const std::string pattern = text_of(said.form);
  if (pattern != std::exchange(last_pattern_, pattern)) so_far_ = {};
  for (reading::list_reader moves(said.first_move, {&said.form}, puzzle_); moves.next();) {
    if (!puzzle_.may_be_a_peg(moves.move.source) || !puzzle_.may_be_a_peg(moves.move.target))
      continue;
    const ct::peg_move move = names_.state(moves.move, puzzle_.start);
    const std::vector<std::size_t>& places = places_[{move.from, move.to}];
    const auto place = std::ranges::lower_bound(places, so_far_.next_place);
    if (place == places.end()) return false;
    so_far_ = {*place + 1, so_far_.quoted + 1};
    most_quoted_ = std::max(most_quoted_, so_far_.quoted);
  }
  return true;
}

}  // namespace program
