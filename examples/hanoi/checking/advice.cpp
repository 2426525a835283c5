#include "advice.hpp"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cstddef>
#include <vector>

namespace program {
namespace {

using reading::doubt;
using reading::lexer;
using reading::pattern;
using reading::peg_naming;

/// As they are typed in a POSIX shell.
std::string as_options(const std::vector<std::string>& formats) {
  std::vector<std::string> options;
  options.reserve(formats.size());
  for (const std::string& format : formats)
    options.push_back("--format '" + boost::replace_all_copy(format, "'", R"('\'')") + "'");
  return boost::join(options, " ");
}

/// The names of the pegs, in order. A peg that the list never uses gets a name that is free.
std::string labels_of(const peg_naming& names, std::uint64_t pegs) {
  std::vector<std::string> labels;
  labels.reserve(pegs);
  for (std::uint64_t peg = 0; peg < pegs; ++peg)
    labels.push_back(
        std::to_string(names.scheme == peg_naming::by::numbers_from_0 ? peg : peg + 1));
  for (std::size_t letter = 0; letter < reading::letters_in_the_alphabet; ++letter) {
    if (names.place_of_letter[letter] != 0)
      labels[names.place_of_letter[letter] - 1U] = std::string(1, static_cast<char>('A' + letter));
  }
  return boost::join(labels, ",");
}

std::string on_another_reading(const outcome& judged, const reading::setting& puzzle) {
  const reading::alternative& other = *judged.right_reading;
  const reading::naming& plain = judged.names;
  std::vector<std::string> options;
  const bool has_other_roles = judged.inferred && text_of(other.form) != text_of(*judged.inferred);
  if (has_other_roles) options.push_back(as_options({text_of(other.form)}));
  if (other.names.pegs.scheme != plain.pegs.scheme)
    options.push_back("--labels " + labels_of(other.names.pegs, puzzle.pegs));
  if (other.names.disks_from_0 != plain.disks_from_0) options.emplace_back("--first-disk 0");

  std::string if_not = "--first-disk 1";
  if (other.names.pegs.scheme != plain.pegs.scheme) if_not = "--labels with the pegs' true names";
  if (has_other_roles) if_not = as_options({text_of(*judged.inferred)});
  return "If that is meant, give " + boost::join(options, " ") + " and if not, give " + if_not;
}

outcome judge_by_formats(const std::vector<std::string>& formats, const lexer& part,
                         const reading::setting& puzzle) {
  patterns forms;
  for (const std::string& format : formats) forms.push_back(*reading::parse_pattern(format));
  return judge_by(forms, part, puzzle);
}

/// A guess with no source is offered only if words call its values the disk and the target.
bool is_worth_offering(const reading::pattern& form) {
  return form.says_enough() && (form.count(reading::role::source) > 0 || form.fixes_the_target());
}

/// Adds the pattern of each line that does not fit, until the judge gives a verdict.
std::optional<std::vector<std::string>> formats_that_settle(outcome judged, const lexer& part,
                                                            const arguments& given,
                                                            const reading::setting& puzzle) {
  constexpr std::size_t most_patterns = 4;
  std::vector<std::string> formats = given.formats;
  if (judged.inferred) formats = {text_of(*judged.inferred)};
  while (formats.size() < most_patterns && !judged.right_reading) {
    const lexer line(judged.objection.culprit.text, part.labels);
    const reading::candidate other = reading::infer_pattern(line, puzzle);
    if (other.moves == 0 || !is_worth_offering(other.form)) break;
    if (std::ranges::count(formats, text_of(other.form)) > 0) break;
    formats.push_back(text_of(other.form));
    judged = judge_by_formats(formats, part, puzzle);
    if (!judged.objection) return formats;
  }
  return std::nullopt;
}

std::string on_an_odd_line(const outcome& judged, const lexer& part, const arguments& given,
                           const reading::setting& puzzle) {
  const std::string or_find =
      given.find ? "." : ", or give --find to take the last list in a text.";
  if (const auto formats = formats_that_settle(judged, part, given, puzzle))
    return "If it is a move, give " + as_options(*formats) + " and if not, take it out" + or_find;
  const std::string by_hand = "Give a --format for each wording, with {_} for text that varies.";
  return by_hand + " Or take out what is no move" + or_find;
}

std::string on_several_lists(const outcome& judged) {
  std::string advice = "Put the answer between <answer> and </answer>, and give --find.";
  if (!judged.overruled) return advice;
  return "By itself it gives: " + std::string(judged.overruled->message()) + " " + advice;
}

/// The pattern that was inferred is only a guess.
std::string on_a_guess(const outcome& judged, const lexer& part, const reading::setting& puzzle) {
  const pattern& guess = *judged.inferred;
  if (!is_worth_offering(guess) || judge_by_formats({text_of(guess)}, part, puzzle).objection)
    return "Give --format to say how a move is written, with {_} for text to pass over.";
  return "If this is how a move is written, give " + as_options({text_of(guess)});
}

}  // namespace

std::string advice_on(const outcome& judged, const lexer& part, const arguments& given,
                      const reading::setting& puzzle) {
  const ct::verdict& result = judged.result;
  switch (judged.objection.cause) {
    case doubt::none:
      break;
    case doubt::no_move:
      if (!given.formats.empty()) return "Mend --format, as no line fits it.";
      return "A peg is one letter or a number, unless --labels names it. Other forms need a "
             "pattern, as AC needs --format '{from}{to}'";
    case doubt::uneven_list:
    case doubt::possible_move:
      return on_an_odd_line(judged, part, given, puzzle);
    case doubt::two_ways:
      return "Write the list with a separator between its values, and give one --format for it.";
    case doubt::unclear_value:
    case doubt::missing_value:
    case doubt::unknown_header:
      return (given.find ? "" : "For a text with several lists, give --find. ") +
             on_a_guess(judged, part, puzzle);
    case doubt::comment_in_a_move:
      return "Take that mark out.";
    case doubt::unclear_number:
      return "If it is the count, write \"moves\" behind it, and if not, take it out.";
    case doubt::title:
      return "If it is a title, take it out. If it is a move, the list is not a solution.";
    case doubt::another_reading:
      return on_another_reading(judged, puzzle);
    case doubt::several_lists:
    case doubt::later_answer:
    case doubt::earlier_moves:
      return on_several_lists(judged);
  }
  const bool blames_a_disk =
      result.fault == ct::fault::no_such_disk || result.fault == ct::fault::disk_not_on_top;
  if (blames_a_disk && judged.names.disks_from_0) return "This report numbers the disks from 1.";
  const bool names_disk_0 = result.fault == ct::fault::no_such_disk && result.detail.move.disk == 0;
  if (!names_disk_0 || given.first_disk) return "";
  return "If the smallest disk is called 0, give --first-disk 0.";
}

}  // namespace program
