// Inferring a pattern from what repeats in a text.
#pragma once

#include <cstddef>
#include <cstdint>

#include "doubt.hpp"
#include "first_move.hpp"
#include "header.hpp"
#include "lexer.hpp"
#include "list_reader.hpp"
#include "maybe.hpp"
#include "pattern.hpp"
#include "roles.hpp"
#include "setting.hpp"
#include "shape.hpp"

namespace cthanoi::detail::reading {

/// So many moves in one shape show enough of it. Any other shape could then only spoil the list.
inline constexpr std::uint64_t enough_moves = 16;

/// Some moves that repeat one pattern.
struct candidate {
  pattern form{};
  doubt flaw = doubt::none;
  std::uint64_t moves = 0;  // Up to `enough_moves`.
  lexer line_above{};       // The last that is not empty, or the first line if there is none.
  lexer first_line{};
  lexer first_move{};
  lexer end{};  // Behind the last of those moves.
};

/// Goes through a text, and gives each stretch of lines that repeats a pattern.
class candidates {
 public:
  constexpr candidates(const lexer& text, const setting& puzzle) : line_(text), puzzle_(puzzle) {
    line_.pass_line_breaks();
    two_above_ = above_ = line_;
  }

  /// If the user has stated the patterns, only those are tried.
  constexpr maybe<candidate> next(wording stated = {nullptr, 0}) {
    while (line_.at < last_end_) pass_line();
    for (; !line_.is_at_the_end(); pass_line()) {
      if (maybe<candidate> found = stated.size > 0 ? repeating(stated) : inferred()) {
        go_on_below(line_, found->end);
        return found;
      }
    }
    return {};
  }

  /// The next search begins below the line of `place`, to which it walks from an earlier line. The
  /// lines may be long, so they are read only then.
  constexpr void go_on_below(const lexer& earlier_line, const lexer& place) {
    line_ = earlier_line;
    last_end_ = place.at;
  }

 private:
  constexpr void pass_line() {
    two_above_ = above_;
    above_ = line_;
    line_.pass_line();
    line_.pass_line_breaks();
  }

  /// A line that begins as `print` writes is read so, however odd its labels are.
  [[nodiscard]] constexpr maybe<candidate> inferred() const {
    list_reader printed(line_, {&printed_}, puzzle_);
    if (printed.next() && fills_its_line(printed)) return repeating({&printed_});

    const maybe<pattern> shape = window(line_).shape();
    if (!shape) return {};
    maybe<candidate> found = repeating({&*shape});
    if (found) give_roles(*found);
    return found;
  }

  /// The moves from this line on. The line above may have the first of them, behind a prompt.
  [[nodiscard]] constexpr maybe<candidate> repeating(wording forms) const {
    const maybe<lexer> here = first_move_on(line_, forms, puzzle_);
    if (!here) return {};
    candidate found{*forms.begin(), doubt::none, 0, above_, line_, *here};
    read(found, forms);
    if (found.moves == 0) return {};

    if (above_.at == line_.at) return found;
    const maybe<lexer> earlier = first_move_on(above_, forms, puzzle_);
    if (!earlier) return found;
    candidate longer{*forms.begin(), doubt::none, 0, two_above_, above_, *earlier};
    read(longer, forms);
    return longer.end.at > line_.at ? longer : found;
  }

  constexpr void read(candidate& found, wording forms) const {
    list_reader list(found.first_move, forms, puzzle_);
    while (list.moves < enough_moves && list.next()) continue;
    found.moves = list.moves;
    found.end = list.place;
  }

  constexpr void give_roles(candidate& found) const {
    column columns[pattern::most_parts]{};
    lexer place = found.first_move;
    for (std::uint64_t move = 0; move < found.moves; ++move) {
      place.pass_line_breaks();
      for (std::size_t k = 0; k < found.form.size; ++k) columns[k].add(place.next());
    }
    const bool may_have_a_header =
        found.first_move.at == found.first_line.at && found.line_above.at < found.first_line.at;
    const header above = may_have_a_header ? header(found.line_above) : header();
    found.flaw = role_giver(found.form, columns, found.moves, puzzle_).give_roles(above);
  }

  lexer line_;
  lexer above_;
  lexer two_above_;
  std::size_t last_end_ = 0;  // Of the last candidate.
  const setting& puzzle_;
  pattern printed_ = printed_pattern();
};

/// The pattern that repeats most. With no move in the text, it is the one that `print` uses.
constexpr candidate infer_pattern(const lexer& text, const setting& puzzle) {
  candidate best{printed_pattern()};
  candidates all(text, puzzle);
  while (best.moves < enough_moves) {
    const maybe<candidate> found = all.next();
    if (!found) break;
    if (found->flaw == doubt::no_move) continue;
    const bool is_sounder = found->moves == best.moves && found->flaw == doubt::none;
    if (found->moves > best.moves || is_sounder) best = *found;
  }
  return best;
}

}  // namespace cthanoi::detail::reading
