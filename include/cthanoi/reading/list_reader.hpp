// A list is one pattern, repeated. This reads its moves for as long as they fit.
#pragma once

#include <cstddef>
#include <cstdint>

#include "characters.hpp"
#include "lexer.hpp"
#include "matcher.hpp"
#include "pattern.hpp"
#include "setting.hpp"

namespace cthanoi::detail::reading {

class list_reader {
 public:
  constexpr list_reader(const lexer& first_move, wording forms, const setting& puzzle)
      : place(first_move), forms_(forms), puzzle_(puzzle) {}

  /// Reads one more move, or returns false and says in `stop` why there is none.
  constexpr bool next() {
    lexer ahead = place;
    const std::uint64_t line_breaks = ahead.pass_line_breaks();
    begins_a_paragraph = line_breaks > 1 || ahead.has_closed_a_list();
    stop = match_any(ahead);
    if (stop != fit::whole) return false;

    const bool begins_a_line = moves == 0 || line_breaks > 0;
    if (differ_in_kind(last_target, move.target) || (begins_a_line && is_no_move(ahead))) {
      stop = fit::none;
      return false;
    }
    place = ahead;
    last_target = move.target;
    shares_its_line = !begins_a_line;
    ++moves;
    return true;
  }

  /// Whether the last move is bare numbers, and they are too large to be pegs.
  [[nodiscard]] constexpr bool may_be_other_numbers() const {
    const token& target = move.target;
    const token& source = move.source.is_a_value() ? move.source : target;
    if (target.kind != symbol::number) return false;
    if (puzzle_.may_be_a_peg(source) && puzzle_.may_be_a_peg(target)) return false;
    return forms_.begin()->is_a_bare_row();
  }

  written_move move{};  // It holds only while `next` returns true.
  std::uint64_t moves = 0;
  lexer place;  // Behind the last move.
  token last_target{};
  bool shares_its_line = false;     // With the move before it.
  bool begins_a_paragraph = false;  // Whether an empty row or "]]" is before it.
  fit stop = fit::none;

 private:
  /// A line such as "2031-04-05" only begins like the move "1 3".
  [[nodiscard]] constexpr bool is_no_move(const lexer& behind) const {
    return may_be_other_numbers() && !behind.has_finished_its_line();
  }

  /// Takes the pattern that fits the most text.
  constexpr fit match_any(lexer& ahead) {
    if (forms_.size == 1) return matcher(*forms_.begin(), puzzle_).match(ahead, move);

    const lexer start = ahead;
    fit best = fit::none;
    for (const pattern& form : forms_) {
      lexer rest = start;
      written_move tried;
      const fit found = matcher(form, puzzle_).match(rest, tried);
      if (found > best || (found == best && tried.end > move.end)) {
        best = found;
        ahead = rest;
        move = tried;
      } else if (found == fit::whole && tried.end == move.end &&
                 !tried.target.has_the_value_of(move.target)) {
        return fit::two_ways;
      }
    }
    return best;
  }

  wording forms_;
  const setting& puzzle_;
};

}  // namespace cthanoi::detail::reading
