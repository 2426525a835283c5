#include "pattern_matcher.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>

#include "../commands/arguments.hpp"
#include "manuscript.hpp"

namespace program {
namespace {

// A pattern is matched byte by byte and not token by token, as "{from}{to}" must fit "AB".
bool is_digit(char c) { return reading::is_digit(static_cast<unsigned char>(c)); }
bool is_letter(char c) { return reading::is_latin(static_cast<unsigned char>(c)); }
bool is_alphanumeric(char c) { return is_digit(c) || is_letter(c); }
bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
bool is_blank(char c) { return c == ' ' || c == '\t'; }
bool is_space_or_comma(char c) { return is_space(c) || c == ','; }

/// The character at an offset, or 0 outside the text.
char at(std::string_view text, std::size_t place) {
  return place < text.size() ? text[place] : '\0';
}

/// Where the characters that pass a test end.
std::size_t skip(std::string_view text, std::size_t place, bool (*test)(char)) {
  while (place < text.size() && test(text[place])) ++place;
  return place;
}

bool stands_at(std::string_view text, std::size_t place, std::string_view word) {
  return reading::excerpt::of(text).has_at(place, reading::excerpt::of(word));
}

/// Where a literal ends, if it stands at an offset. Letter case and the amount of space do not
/// matter, but the text may break its line only where the literal does.
std::optional<std::size_t> after_literal(std::string_view text, std::size_t place,
                                         std::string_view literal) {
  std::size_t next = 0;
  while (next < literal.size()) {
    if (is_space(literal[next])) {
      const std::size_t end = skip(literal, next, is_space);
      const bool has_line_break = skip(literal, next, is_blank) != end;
      const auto is_allowed = has_line_break ? is_space : is_blank;
      if (!is_allowed(at(text, place))) return std::nullopt;
      place = skip(text, place, is_allowed);
      next = end;
    } else {
      if (place >= text.size() ||
          reading::lower_case(text[place]) != reading::lower_case(literal[next]))
        return std::nullopt;
      ++place;
      ++next;
    }
  }
  return place;
}

bool splits_a_word(std::string_view text, std::size_t place) {
  return is_alphanumeric(at(text, place - 1)) && is_alphanumeric(at(text, place));
}

bool is_at_a_decimal_point(std::string_view text, std::size_t place) {
  return is_digit(at(text, place - 1)) && at(text, place) == '.' && is_digit(at(text, place + 1));
}

bool is_the_same_move(const match& one, const match& other) {
  return one.disk == other.disk && one.from == other.from && one.to == other.to;
}

std::int64_t match::* field_called(std::string_view name) {
  if (name == "{step}") return &match::step;
  if (name == "{disk}") return &match::disk;
  return name == "{from}" ? &match::from : &match::to;
}

}  // namespace

pattern_matcher::pattern_matcher(std::string_view pattern, const ct::game& start,
                                 const peg_names& labels, bool disks_from_0)
    : disks_(start.goal().disks()),
      disks_from_0_(disks_from_0),
      has_labels_(!labels.names().empty()) {
  static_cast<void>(ct::move_pattern(pattern));  // Refuses an unknown field or a lone brace.
  const std::string trimmed = boost::trim_copy(std::string(pattern));
  for (std::string_view rest = trimmed; !rest.empty();) {
    std::size_t length = 1;
    if (rest.starts_with("{{") || rest.starts_with("}}")) {
      length = 2;
      add_literal(rest.front());
    } else if (rest.starts_with('{')) {
      length = rest.find('}') + 1;
      pieces_.push_back({field_called(rest.substr(0, length)), ""});
    } else {
      add_literal(rest.front());
    }
    rest.remove_prefix(length);
  }

  const auto has = [&](std::int64_t match::* field) {
    return std::ranges::any_of(pieces_, [&](const piece& each) { return each.field == field; });
  };
  if (!has(&match::to) || !(has(&match::from) || has(&match::disk)))
    throw unusable("--format needs {to}, and {from} or {disk}, to tell a move");
  if (pieces_.size() > 255) throw unusable("--format takes at most 255 fields and texts");
  for (int i = 0; i < start.pegs(); ++i) names_.push_back(labels.name_of(ct::nth_peg(i)));
}

void pattern_matcher::add_literal(char c) {
  if (pieces_.empty() || !pieces_.back().is_literal()) pieces_.push_back({nullptr, ""});
  pieces_.back().text += c;
  if (!is_space_or_comma(c)) is_bare_ = false;
}

/// Each way to read the next field. A peg is one of the names, or, unless the user gave those, a
/// letter that is past the last peg or a number.
std::vector<pattern_matcher::candidate> pattern_matcher::candidates_for(const piece& next,
                                                                        std::string_view text,
                                                                        const match& so_far) const {
  const std::size_t begin = so_far.end;
  std::vector<candidate> found;
  if (next.is_peg()) {
    for (std::size_t i = 0; i < names_.size(); ++i) {
      if (!stands_at(text, begin, names_[i])) continue;
      found.push_back({.end = begin + names_[i].size(),
                       .value = static_cast<std::int64_t>(i),
                       .is_number = false,
                       .is_in_range = true});
    }
    if (has_labels_) return found;
    const int index = reading::lower_case(at(text, begin)) - 'a';
    if (is_letter(at(text, begin)) && index >= std::ssize(names_))
      found.push_back({.end = begin + 1, .value = index, .is_number = false, .is_in_range = false});
  }
  add_numbers(next, text, so_far, found);
  return found;
}

/// Adds the numbers that the next one digit, two digits and so on would make.
void pattern_matcher::add_numbers(const piece& next, std::string_view text, const match& so_far,
                                  std::vector<candidate>& found) const {
  std::int64_t least = 0;  // Pegs may count from 0 or from 1.
  std::int64_t most = std::ssize(names_);
  if (next.field == &match::step) {
    least = so_far.step;
    most = so_far.step;
  } else if (next.field == &match::disk) {
    least = disks_from_0_ ? 0 : 1;
    most = disks_;
  }

  constexpr std::size_t most_digits = 100;
  constexpr std::int64_t too_large = 1'000'000'000'000'000;  // Stands for any larger number.
  const std::size_t begin = so_far.end;
  std::int64_t value = 0;
  for (std::size_t digits = 1; digits <= most_digits; ++digits) {
    const char digit = at(text, begin + digits - 1);
    if (!is_digit(digit)) return;
    value = std::min(10 * value + (digit - '0'), too_large);
    const bool has_leading_zero = digits > 1 && text[begin] == '0';
    found.push_back({.end = begin + digits,
                     .value = value,
                     .is_number = true,
                     .is_in_range = least <= value && value <= most && !has_leading_zero});
  }
}

/// Adds to `found` each way in which the `rest` of the pattern can follow what fits `so_far`.
void pattern_matcher::extend(std::string_view text, std::span<const piece> rest,
                             const match& so_far, std::vector<match>& found) const {
  if (rest.empty()) return found.push_back(so_far);
  const piece& next = rest.front();
  match longer = so_far;
  if (next.is_literal()) {
    const std::optional<std::size_t> end = after_literal(text, so_far.end, next.text);
    if (!end) return;
    longer.end = *end;
    return extend(text, rest.subspan(1), longer, found);
  }

  const bool is_step = next.field == &match::step;
  const bool has_a_peg = so_far.from != match::absent || so_far.to != match::absent;
  const std::int64_t earlier = is_step ? match::absent : so_far.*next.field;  // If it is repeated.
  for (const candidate& each : candidates_for(next, text, so_far)) {
    // A value that is out of range counts only if it is a whole word. So "13" can be disk 1 and peg
    // 3, and is not also disk 13.
    const bool is_a_whole_word = !splits_a_word(text, so_far.end) && !splits_a_word(text, each.end);
    if (!each.is_in_range && !is_a_whole_word) continue;
    if (earlier != match::absent && earlier != each.value) continue;
    if (next.is_peg() && has_a_peg && so_far.by_number != each.is_number) continue;

    longer.end = each.end;
    if (next.is_peg()) longer.by_number = each.is_number;
    if (!is_step) longer.*next.field = each.value;
    extend(text, rest.subspan(1), longer, found);
  }
}

std::vector<match> pattern_matcher::ways_at(std::string_view text, std::size_t place,
                                            std::size_t step) const {
  std::vector<match> ways;
  extend(text, pieces_, {.begin = place, .end = place, .step = static_cast<std::int64_t>(step)},
         ways);
  return ways;
}

std::optional<match> pattern_matcher::match_at(std::string_view text, std::size_t place,
                                               std::size_t moves_before) const {
  const auto another_is_at = [&](std::size_t begin) {
    return !ways_at(text, begin, moves_before + 2).empty();
  };
  std::optional<match> found;
  for (const match& way : ways_at(text, place, moves_before + 1)) {
    // A move cannot end inside a word, or inside a number such as 1.5, unless another begins there.
    if (splits_a_word(text, way.end) && !another_is_at(way.end)) continue;
    if (is_at_a_decimal_point(text, way.end) && !another_is_at(way.end) &&
        !another_is_at(way.end + 1))
      continue;
    const bool is_ambiguous = found && (found->is_ambiguous || !is_the_same_move(*found, way));
    found = way;
    found->is_ambiguous = is_ambiguous;
  }
  return found;
}

std::optional<match> pattern_matcher::first_match(std::string_view text, std::size_t begin,
                                                  std::size_t end, std::size_t moves_before) const {
  for (; begin < end; ++begin) {
    const bool is_negative = at(text, begin - 1) == '-' && is_digit(text[begin]);
    if (splits_a_word(text, begin) || is_negative) continue;
    if (const auto found = match_at(text, begin, moves_before)) return found;
  }
  return std::nullopt;
}

bool pattern_matcher::is_like_a_move(std::string_view line) const {
  const bool is_heading = line.ends_with(':');
  if (is_bare_) return !is_heading && is_as_short_as_a_bare_move(line);
  return (!is_heading && has_the_literals(line)) || is_incomplete(line);
}

/// Whether a line fits the pattern as far as the line goes, which is at least two pieces.
bool pattern_matcher::is_incomplete(std::string_view line) const {
  std::vector<match> ways;
  for (std::size_t size = 2; size < pieces_.size(); ++size)
    extend(line, std::span(pieces_).first(size), {}, ways);
  const auto ends_the_line = [&](const match& way) {
    return skip(line, way.end, is_space) == line.size();
  };
  return std::ranges::any_of(ways, ends_the_line);
}

bool pattern_matcher::is_the_beginning_of_a_move(std::string_view words,
                                                 std::size_t moves_before) const {
  if (skip(words, 0, is_digit) == words.size()) return false;  // It may be the count.
  const match nothing_yet{.step = static_cast<std::int64_t>(moves_before + 1)};
  // A move that lacks only the text after its last field is not cut off in what it says.
  const std::size_t needed = pieces_.size() - (pieces_.back().is_literal() ? 1 : 0);
  for (std::size_t size = 0; size < needed; ++size) {
    std::vector<match> ways;
    extend(words, std::span(pieces_).first(size), nothing_yet, ways);
    for (const match& way : ways) {
      const std::string_view rest = words.substr(way.end);
      const auto begins_with_the_rest = [&](const std::string& whole) {
        return stands_at(whole, 0, rest);
      };
      const piece& next = pieces_[size];
      if (begins_with_the_rest(next.text)) return true;
      if (next.is_peg() && std::ranges::any_of(names_, begins_with_the_rest)) return true;
    }
  }
  return false;
}

/// Whether a line has no more gaps than the pattern has, and no sign of being a remark.
bool pattern_matcher::is_as_short_as_a_bare_move(std::string_view line) const {
  const std::string trimmed = boost::trim_copy_if(std::string(line), is_space_or_comma);
  const auto gaps_in_line = std::ranges::count_if(trimmed, is_space_or_comma);
  const auto gaps_in_pattern = std::ranges::count_if(pieces_, &piece::is_literal);
  const bool is_remark = trimmed.find_first_of(":=[") != std::string::npos;
  return !trimmed.empty() && gaps_in_line <= gaps_in_pattern && !is_remark;
}

/// Whether a line has all the pattern's literal texts, in order.
bool pattern_matcher::has_the_literals(std::string_view line) const {
  std::size_t place = 0;
  for (const piece& each : pieces_) {
    const std::string words = boost::trim_copy(each.text);
    while (place <= line.size() && !after_literal(line, place, words)) ++place;
    place += words.size();
  }
  return place <= line.size();
}

}  // namespace program
