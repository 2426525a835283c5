#include "frame.hpp"

#include <cstddef>
#include <optional>

namespace program {
namespace {

using reading::lexer;
using reading::part;
using reading::pattern;
using reading::token;

/// One line, cut in three by a move.
struct frame {
  lexer line;
  std::size_t move_begin;
  lexer behind_the_move;
};

std::optional<frame> frame_on(const lexer& line, const patterns& stated,
                              const reading::setting& puzzle) {
  lexer place = line;
  for (std::size_t k = 0; k < pattern::most_parts && !place.has_finished_its_line(); ++k) {
    reading::list_reader list(place, {stated.data(), stated.size()}, puzzle);
    if (list.next()) return frame{line, list.move.begin, list.place};
    place.next();
  }
  return std::nullopt;
}

/// The third line with a move is the sample, or else the last. Those before it may be a title, and
/// a move behind a prompt.
std::optional<frame> sample_in(const lexer& text, const patterns& stated,
                               const reading::setting& puzzle) {
  std::optional<frame> sample;
  int seen = 0;
  for (lexer line = text; !line.is_at_the_end() && seen < 3; line.pass_line()) {
    if (const std::optional<frame> found = frame_on(line, stated, puzzle)) {
      sample = found;
      ++seen;
    }
  }
  // What is passed over must hide no move. Bare numbers also stand for the disks on a peg, though.
  const bool may_show_the_pegs = seen > 1 && stated.front().is_bare();
  if (sample && !may_show_the_pegs && frame_on(sample->behind_the_move, stated, puzzle))
    return std::nullopt;
  return sample;
}

/// Adds the tokens up to `end`, or to the end of the line. A value stands for any other. Behind a
/// move it stands for any number of them, as the disks on a peg are many or few.
void add_tokens(pattern& form, lexer place, std::size_t end, bool is_behind_the_move) {
  const reading::excerpt gap = reading::spelt(") ");  // A group may close anywhere.
  bool is_the_first = true;
  for (token each = place.next(); !each.ends_a_line() && each.end <= end; each = place.next()) {
    const bool is_a_value = each.may_stand_for_a_value();
    if (!is_a_value) {
      form.add({part::kind::literal, each.kind, reading::role::none, place.spelling_of(each), gap});
    } else if (!is_behind_the_move || is_the_first) {
      form.add({.is = part::kind::value, .gap = gap});
    }
    if (is_behind_the_move && (!is_a_value || is_the_first))
      form.add({.is = part::kind::values, .gap = gap});
    is_the_first = false;
  }
}

}  // namespace

patterns with_the_rest_of_a_line(const patterns& stated, const lexer& text,
                                 const reading::setting& puzzle) {
  const std::optional<frame> sample = sample_in(text, stated, puzzle);
  if (!sample) return {};

  patterns framed;
  for (const pattern& form : stated) {
    pattern& wider = framed.emplace_back();
    add_tokens(wider, sample->line, sample->move_begin, /*is_behind_the_move=*/false);
    for (std::size_t k = 0; k < form.size; ++k) wider.add(form.parts[k]);
    add_tokens(wider, sample->behind_the_move, text.text.size, /*is_behind_the_move=*/true);
    wider.add({});
  }
  return framed;
}

}  // namespace program
