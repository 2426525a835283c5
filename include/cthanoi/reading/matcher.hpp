// Whether one move fits a pattern, at one place of a text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "characters.hpp"
#include "excerpt.hpp"
#include "lexer.hpp"
#include "pattern.hpp"
#include "setting.hpp"
#include "token.hpp"

namespace cthanoi::detail::reading {

/// The better a move fits, the later it comes here.
enum class fit : std::uint8_t {
  none,
  cut_off,   // The text ends in the middle of the move.
  two_ways,  // As "112" fits "{from}{to}" on twelve pegs.
  whole
};

/// A move as its text has it. A value that its pattern lacks has the kind `end`.
struct written_move {
  token source{};
  token target{};
  token disk{};
  std::size_t begin = 0;
  std::size_t end = 0;
  std::uint64_t line = 0;
};

/// Whether one of two pegs is a letter and the other a number. Labels may be of both kinds.
constexpr bool differ_in_kind(const token& one, const token& other) noexcept {
  const bool are_labels = one.label != 0 && other.label != 0;
  return one.kind != other.kind && one.is_a_value() && other.is_a_value() && !are_labels;
}

class matcher {
 public:
  constexpr matcher(const pattern& form, const setting& puzzle) : form_(form), puzzle_(puzzle) {}

  /// If the move fits, `place` is left behind it. Otherwise `place` is spoilt.
  constexpr fit match(lexer& place, written_move& move) {
    move = written_move{};
    return match_from(0, place, move);
  }

 private:
  /// Matches part `k` and all that follow. It calls itself only where a part has a choice.
  constexpr fit match_from(std::size_t k, lexer& place, written_move& move) {
    for (;; ++k) {
      const part& wanted = form_.parts[k];
      if (wanted.is == part::kind::end) return match_end(place, move);
      const bool begins_inside_a_word = place.text.is_inside_a_word(place.at);
      if (k > 0 && begins_inside_a_word && !wanted.is_glued) return fit::none;
      if (wanted.begins_a_line) place.pass_line_breaks();
      if (wanted.is == part::kind::anything) return match_anything(k, place, move);

      if (k > 0 && wanted.verbatim.size > 0 && place.text.has_at(place.at, wanted.verbatim)) {
        place.pass_to(place.at + wanted.verbatim.size);
        continue;
      }
      place.pass_separators(wanted.gap);
      if (k == 0) {
        move.begin = place.at;
        move.line = place.line;
      }
      if (wanted.is == part::kind::values) {
        while (place.peek().may_stand_for_a_value()) place.next();
        continue;
      }
      if (place.is_at_the_end()) return has_begun(k, place, move) ? fit::cut_off : fit::none;
      const bool leaves_its_group =
          k > 0 && form_.is_a_group() && place.groups_closed > 0 && !wanted.follows_a_group;
      if (leaves_its_group) return fit::none;

      if (wanted.is == part::kind::literal) {
        if (!pass_literal(wanted, place)) return cut_off_in(wanted.spelling, place);
        continue;
      }
      const token found = token_at(place.text, place.at, place.labels);
      if (may_be_in_pieces(k, found)) return match_pieces(k, found, place, move);
      if (k > 0 && begins_inside_a_word && !exists(wanted, found)) return fit::none;
      if (!pass_value(wanted, found, place, move)) return cut_off_in_a_label(place);
    }
  }

  /// Whether the text has shown the start of a move. One letter that is no peg is none.
  [[nodiscard]] constexpr bool has_begun(std::size_t parts, const lexer& place,
                                         const written_move& move) const {
    if (parts == 0) return place.has_opened_a_group();
    return parts > 1 || !move.source.is_a_value() || puzzle_.may_be_a_peg(move.source);
  }

  static constexpr bool pass_literal(const part& wanted, lexer& place) {
    if (place.text.has_at(place.at, wanted.spelling)) {
      place.pass_to(place.at + wanted.spelling.size);
      return true;
    }
    const token found = token_at(place.text, place.at);
    const bool is_the_same_arrow = wanted.is_spelt(found.kind, place.spelling_of(found));
    if (is_the_same_arrow) place.pass(found);
    return is_the_same_arrow;
  }

  static constexpr bool pass_value(const part& wanted, const token& found, lexer& place,
                                   written_move& move) {
    if (!wanted.takes(found)) return false;
    if (is_a_peg(wanted.role) || wanted.role == role::disk) {
      token& peg = wanted.role == role::source ? move.source : move.target;
      token& kept = wanted.role == role::disk ? move.disk : peg;
      const bool contradicts_itself = kept.is_a_value() && !kept.has_the_value_of(found);
      if (contradicts_itself) return false;
      kept = found;
    }
    place.pass(found);
    return true;
  }

  /// A move is cut off if the rest of the text is the start of what was wanted.
  static constexpr fit cut_off_in(excerpt wanted, const lexer& place) {
    const excerpt rest = place.text.between(place.at, place.text.size);
    return wanted.has_at(0, rest) ? fit::cut_off : fit::none;
  }

  static constexpr fit cut_off_in_a_label(const lexer& place) {
    for (std::size_t k = 0; k < place.labels.size(); ++k) {
      if (cut_off_in(excerpt::of(place.labels[k]), place) == fit::cut_off) return fit::cut_off;
    }
    return fit::none;
  }

  /// A move may end inside a token only if the next move begins there, as in "go A Bgo A C".
  [[nodiscard]] constexpr bool may_end_inside_a_token(lexer place) const {
    if (is_looking_ahead_) return true;
    matcher next(form_, puzzle_);
    next.is_looking_ahead_ = true;
    written_move next_move;
    return next.match(place, next_move) == fit::whole;
  }

  constexpr fit match_end(lexer& place, written_move& move) const {
    move.end = place.at;
    if (differ_in_kind(move.source, move.target)) return fit::none;
    if (place.text.is_inside_a_word(place.at) && !may_end_inside_a_token(place)) return fit::none;
    const excerpt gap = form_.parts[form_.size].gap;
    if (gap.size > 0) place.pass_separators(gap);
    if (form_.is_a_group() && place.groups_closed == 0)
      return place.is_at_the_end() && place.is_in_a_group() ? fit::cut_off : fit::none;
    if (gap.has_any_of(spelt("([{"))) place.pass_to(place.at);  // That bracket opens no next move.
    return fit::whole;
  }

  /// Whether the puzzle has what a value names.
  [[nodiscard]] constexpr bool exists(const part& wanted, const token& found) const {
    if (is_a_peg(wanted.role))
      return puzzle_.has_labels ? found.label != 0 : puzzle_.may_be_a_peg(found);
    return wanted.role != role::disk || found.number <= puzzle_.disks;
  }

  /// Whether a value may be only the start of a token, as A is in "AB". The last value of a move
  /// may have the next move glued to it.
  [[nodiscard]] constexpr bool may_be_in_pieces(std::size_t k, const token& found) const {
    const part& next = form_.parts[k + 1];
    if (form_.parts[k].role == role::none) return false;
    if (next.is == part::kind::end) return !exists(form_.parts[k], found);
    return next.is_glued &&
           (found.end > found.begin + 1 || !found.is_a_value() || puzzle_.has_labels);
  }

  /// Tries each start of a token that names something. If none fits, the whole may be a wrong
  /// value.
  constexpr fit match_pieces(std::size_t k, const token& whole, lexer& place, written_move& move) {
    const part& wanted = form_.parts[k];
    const lexer start = place;
    const written_move so_far = move;
    fit best = fit::none;
    const auto try_value = [&](const token& value) {
      lexer rest = start;
      written_move tried = so_far;
      if (!pass_value(wanted, value, rest, tried)) return;
      if (k + 1 == form_.size && value.end < whole.end && !may_end_inside_a_token(rest)) return;
      const fit found = match_from(k + 1, rest, tried);
      if (found == fit::none || (found == fit::cut_off && best != fit::none)) return;
      best = best > fit::cut_off ? fit::two_ways : found;
      place = rest;
      move = tried;
    };

    // No peg or disk is longer than "P255", but a label may even be several tokens, as "x y" is.
    const std::size_t longest = wanted.role == role::step ? longest_token : 4;
    std::size_t last_end = whole.end - whole.begin < longest ? whole.end : whole.begin + longest;
    for (std::size_t label = 0; label < start.labels.size(); ++label) {
      const std::size_t end = start.at + start.labels[label].size();
      if (end > last_end && end <= start.text.size) last_end = end;
    }
    for (std::size_t end = start.at + 1; end <= last_end; ++end) {
      const token piece = token_at(start.text.between(0, end), start.at, start.labels);
      if (piece.end == end && exists(wanted, piece)) try_value(piece);
    }
    const bool begins_inside_a_word = k > 0 && start.text.is_inside_a_word(start.at);
    if (best == fit::none && !begins_inside_a_word) try_value(whole);
    return best == fit::none ? cut_off_in_a_label(start) : best;
  }

  /// {_} takes the rest of its line, or as little as lets the rest of the pattern fit.
  constexpr fit match_anything(std::size_t k, lexer& place, written_move& move) {
    constexpr std::size_t most_bytes = 1000;  // So that a long line takes no more than linear time.
    const part& next = form_.parts[k + 1];
    const excerpt own_gap = form_.parts[k].gap;
    if (k == 0) move = written_move{.begin = place.at, .line = place.line};
    if (place.text.has_at(place.at, own_gap)) place.at += own_gap.size;

    if (next.is == part::kind::end || next.begins_a_line) {
      while (!place.peek().ends_a_line()) place.next();
      return match_from(k + 1, place, move);
    }
    for (const std::size_t limit = place.at + most_bytes; place.at < limit && !has_run_out_;) {
      if (has_gap_at(next.gap, place)) {
        lexer rest = place;
        written_move tried = move;
        if (const fit found = match_from(k + 1, rest, tried); found > fit::cut_off) {
          place = rest;
          move = tried;
          return found;
        }
      }
      const token here = token_at(place.text, place.at);
      if (here.ends_a_line()) break;
      place.pass(here);
    }
    has_run_out_ = true;  // No earlier {_} could do better by taking more.
    return place.is_at_the_end() && k > 0 ? fit::cut_off : fit::none;
  }

  /// Whether the first separator of a gap stands here, or a blank if the gap has only those.
  static constexpr bool has_gap_at(excerpt gap, const lexer& place) {
    const unsigned here = place.text[place.at];
    return gap.first_mark() != 0 ? here == gap.first_mark() : gap.size == 0 || here <= ' ';
  }

  const pattern& form_;
  const setting& puzzle_;
  bool is_looking_ahead_ = false;
  bool has_run_out_ = false;
};

}  // namespace cthanoi::detail::reading
