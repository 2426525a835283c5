// Why a text gets no verdict, and how a verdict quotes the line that is to blame.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../text/utf8.hpp"
#include "../vocabulary/verdict.hpp"
#include "characters.hpp"
#include "excerpt.hpp"
#include "lexer.hpp"
#include "matcher.hpp"

namespace cthanoi::detail::reading {

enum class doubt : std::uint8_t {
  none,
  no_move,
  uneven_list,
  possible_move,
  two_ways,
  unclear_value,
  missing_value,
  unknown_header,
  comment_in_a_move,
  unclear_number,
  another_reading,
  title,
  several_lists,
  later_answer,
  earlier_moves,
};

/// Completes "The text is unreadable after 3 moves: ", in at most 105 characters.
constexpr std::string_view words_for(doubt why) noexcept {
  switch (why) {
    case doubt::none:
      break;
    case doubt::no_move:
      return "no move was found in it";
    case doubt::uneven_list:
      return "the list has something that does not fit the pattern of its moves";
    case doubt::possible_move:
      return "a line beside the list could be a move, but does not fit its pattern";
    case doubt::two_ways:
      return "a move fits the pattern in two ways";
    case doubt::unclear_value:
      return "a move must have two pegs, and no other value but a disk and a step";
    case doubt::missing_value:
      return "the moves have a word such as None where a value could be";
    case doubt::unknown_header:
      return "a header does not say in known words which column is the source";
    case doubt::comment_in_a_move:
      return "a move has a mark in it that could open a comment";
    case doubt::unclear_number:
      return "a lone number could be a wrong count of the moves, or something else";
    case doubt::another_reading:
      return "the list is right if its values are read in another way";
    case doubt::title:
      return "the list is right if its first move is only a title";
    case doubt::several_lists:
      return "it may be several lists, of which one is right";
    case doubt::later_answer:
      return "an answer may follow the last list";
    case doubt::earlier_moves:
      return "the last list fails, but earlier moves may be a solution, or the start of it";
  }
  return "";
}

/// Some words of a text, and the line that they begin on.
struct passage {
  excerpt text{};
  std::uint64_t line = 0;  // From 1, or 0 if there is no passage.
};

struct refusal {
  doubt cause = doubt::none;
  passage culprit{};

  constexpr explicit operator bool() const noexcept { return cause != doubt::none; }
};

constexpr passage rest_of_line(const lexer& place) {
  lexer end = place;
  while (!end.peek().ends_a_line()) end.next();
  return {place.text.between(place.gap_begin, end.at), place.line};
}

/// The whole line of a place, or only its rest if that is too long to quote.
constexpr passage line_around(const lexer& place) {
  const passage whole = rest_of_line(place.start_of_line());
  return whole.text.size <= evidence::longest_record ? whole : rest_of_line(place);
}

/// A move, with the quotation marks and the one pair of brackets that cling to it.
constexpr passage passage_of(const written_move& move, excerpt text) {
  const excerpt quotes = spelt("\"'`*_$");
  std::size_t begin = move.begin;
  std::size_t end = move.end;
  while (quotes.has(text[begin - 1])) --begin;
  while (quotes.has(text[end])) ++end;
  if (spelt("([{").has(text[begin - 1])) --begin;
  if (spelt(")]}").has(text[end])) ++end;
  return {text.between(begin, end), move.line};
}

/// Makes a verdict quote a passage, on one line. One that is too long is cut between two
/// characters.
constexpr verdict blame(verdict result, const passage& culprit) {
  constexpr std::string_view dots = "...";
  std::string_view text = culprit.text.view();
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  while (text.starts_with(' ') || text.starts_with('\t') || text.starts_with(','))
    text.remove_prefix(1);
  while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);

  const bool is_too_long = text.size() > evidence::longest_record;
  std::size_t size = is_too_long ? evidence::longest_record - dots.size() : text.size();
  while (is_too_long && size > 0 && continues_a_character(excerpt::of(text)[size])) --size;

  result.detail.line = culprit.line;
  result.detail.record = {};
  const excerpt bytes = excerpt::of(text);
  std::size_t at = bytes.past_colour_codes(0);
  for (; at < size; at = bytes.past_colour_codes(at + 1)) {
    const bool is_control = bytes[at] < ' ' && bytes[at] != '\t';
    result.detail.record.append(is_control ? " " : bytes.between(at, at + 1).view());
  }
  if (is_too_long) result.detail.record.append(dots);
  return result;
}

}  // namespace cthanoi::detail::reading
