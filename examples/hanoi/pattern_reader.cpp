#include "pattern_reader.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <tuple>
#include <utility>

#include "input.hpp"
#include "scanning.hpp"

namespace program {
namespace {

bool separates_moves(char c) { return c == ' ' || c == '\t' || c == ',' || c == ';'; }

bool is_a_row_of_numbers(std::string_view line) {
  return std::ranges::count_if(line, is_digit) > 1 && std::ranges::none_of(line, is_letter) &&
         line.find_first_of(" ,") != std::string_view::npos;
}

/// If the pegs are numbers, they count from 0 if any of them is 0, and otherwise from 1.
std::optional<int> first_peg_number_of(const std::vector<match>& moves) {
  if (moves.empty() || !moves.front().by_number) return std::nullopt;
  const auto has_peg_0 = [](const match& move) { return move.from == 0 || move.to == 0; };
  return std::ranges::any_of(moves, has_peg_0) ? 0 : 1;
}

}  // namespace

report pattern_reader::judge(std::string_view text) const {
  const std::size_t after_mark = text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
  const std::size_t first = skip(text, after_mark, is_space);
  const bool is_one_line = skip(text, end_of_line(text, first), is_space) == text.size();

  progress reading{.text = text, .is_one_line = is_one_line, .line_begin = first};
  while (reading.line_begin < text.size()) {
    reading.line_end = end_of_line(text, reading.line_begin);
    if (const std::optional<refusal> cause = read_line(reading)) return refuse(reading, *cause);
    reading.line_begin = skip(text, reading.line_end, is_space);
  }
  if (reading.moves.empty() && first < text.size())
    return refuse(reading, {"no line fits the pattern", first});
  return play(text, reading.moves);
}

/// Takes the moves of one line, or passes over a line that cannot be a move.
std::optional<pattern_reader::refusal> pattern_reader::read_line(progress& reading) const {
  const std::string_view text = reading.text;
  const std::size_t begin = reading.line_begin;
  const std::size_t end = reading.line_end;
  const bool is_above_the_list = reading.moves.empty();

  if (const auto first = matcher_.first_match(text, begin, end, reading.moves.size())) {
    // A bare pattern must start its line, as any two numbers in a sentence would fit it.
    if (!matcher_.is_bare() || first->begin == begin) return read_moves_from(*first, reading);
    const bool ends_the_line = skip(text, first->end, is_space) >= end;
    if (is_above_the_list && ends_the_line && is_letter(text[begin]))
      return refusal{"a move may stand after other text", begin};
  }

  const std::string_view line = text.substr(begin, end - begin);
  const bool may_be_a_title = matcher_.is_bare() && is_above_the_list && !is_a_row_of_numbers(line);
  if (!may_be_a_title && matcher_.is_like_a_move(line))
    return refusal{"a line is like a move, but does not fit the pattern", begin};
  return std::nullopt;
}

/// Takes a move, and any that follow it on its line.
std::optional<pattern_reader::refusal> pattern_reader::read_moves_from(match first,
                                                                       progress& reading) const {
  for (std::optional<match> next = first; next; next = match_after_the_last(reading)) {
    if (next->is_ambiguous) return refusal{"the pattern fits a move in two ways", next->begin};
    if (!reading.moves.empty() && next->by_number != reading.moves.front().by_number)
      return refusal{"some pegs are letters and some are numbers", next->begin};
    reading.moves.push_back(*next);
    // A pattern with a line break in it ends on a later line.
    if (next->end > reading.line_end) reading.line_end = end_of_line(reading.text, next->end);
  }
  return std::nullopt;
}

/// The next move follows at once, or after separators. In a text of one line it may be anywhere.
std::optional<match> pattern_reader::match_after_the_last(const progress& reading) const {
  const std::string_view text = reading.text;
  const std::size_t offset = reading.moves.back().end;
  const std::size_t moves = reading.moves.size();
  if (const auto at_once = matcher_.match_at(text, offset, moves)) return at_once;
  if (reading.is_one_line) return matcher_.first_match(text, offset, reading.line_end, moves);
  return matcher_.match_at(text, skip(text, offset, separates_moves), moves);
}

report pattern_reader::refuse(const progress& reading, const refusal& cause) const {
  const std::string_view text = reading.text;
  const std::uint64_t played = play(text, reading.moves).moves_played;
  report found = report::unreadable(std::string("The text is unreadable: ") + cause.why, played);
  const std::size_t length = end_of_line(text, cause.offset) - cause.offset;
  found.blame(line_at(text, cause.offset), text.substr(cause.offset, length));
  return found;
}

report pattern_reader::play(std::string_view text, const std::vector<match>& moves) const {
  const std::optional<int> first_peg = first_peg_number_of(moves);
  ct::game game = start_;
  ct::position where = game.where();

  // Two projections for `verify`, for a pattern without a disk and for one with.
  const auto pegs_of = [&](const match& move) {
    return std::pair{move.from - first_peg.value_or(0), move.to - first_peg.value_or(0)};
  };
  const auto with_disk = [&](const match& move) {
    auto [source, target] = pegs_of(move);
    const std::int64_t disk = move.disk + (disks_from_0_ ? 1 : 0);
    if (move.from == match::absent) {  // The disk is where the moves so far have left it.
      const bool exists = disk >= 1 && disk <= where.disks();
      source = exists ? static_cast<int>(where.peg_of(disk)) : 0;
      if (exists && target < game.pegs()) where.place(disk, ct::nth_peg(target));
    }
    return std::tuple{disk, source, target};
  };
  const bool has_disks = !moves.empty() && moves.front().disk != match::absent;
  const ct::verdict verdict =
      has_disks ? ct::verify(game, moves, with_disk) : ct::verify(game, moves, pegs_of);

  report found = report::of(verdict, game, labels_, first_peg);
  if (found.illegal_move != 0) {
    const match& move = moves[found.illegal_move - 1];
    found.blame(line_at(text, move.begin), text.substr(move.begin, move.end - move.begin));
  }
  return found;
}

}  // namespace program
