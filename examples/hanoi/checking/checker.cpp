#include "checker.hpp"

#include <algorithm>
#include <array>
#include <cthanoi/print.hpp>
#include <new>
#include <utility>

#include "advice.hpp"
#include "finder.hpp"

namespace program {
namespace {

using reading::disk_numbers;

disk_numbers disk_numbers_in(const arguments& given) {
  if (!given.first_disk) return disk_numbers::unsaid;
  return *given.first_disk == "0" ? disk_numbers::from_0 : disk_numbers::from_1;
}

reading::pattern parse_format(const std::string& format) {
  const reading::maybe<reading::pattern> form = reading::parse_pattern(format);
  if (!form)
    throw unusable(
        "--format has the fields {disk}, {from}, {to}, {step} and {_}; double any other brace");
  if (form->is_too_long) throw unusable("--format takes at most 64 words and fields");
  if (!form->says_enough()) throw unusable("--format needs {to}, and {from} or {disk}");
  return *form;
}

std::array<arguments::text, 4> peg_options(const arguments& given) {
  return {given.from, given.to, given.start, given.goal};
}

bool gives_pegs_as_numbers(const arguments& given) {
  const auto is_numbers = [](const arguments::text& pegs) {
    return pegs && !pegs->empty() && pegs->find_first_not_of("0123456789, ") == std::string::npos;
  };
  return !given.labels && std::ranges::any_of(peg_options(given), is_numbers);
}

/// With `first_peg`, the options name the pegs by numbers that count from there.
question ask(const arguments& given, std::optional<int> first_peg) {
  question asked(given, first_peg);
  asked.require_disks(given.disks, ct::max_disks);
  if (given.shortest) static_cast<void>(asked.move_count());
  return asked;
}

/// Until a list shows otherwise, numbers count from 1 if they can.
question ask_by_numbers(const arguments& given) {
  try {
    return ask(given, 1);
  } catch (const unusable&) {
    const auto has_a_0 = [](const arguments::text& pegs) {
      return pegs && pegs->find('0') != pegs->npos;
    };
    if (std::ranges::none_of(peg_options(given), has_a_0)) throw;
    return ask(given, 0);
  }
}

}  // namespace

checker::checker(const arguments& given)
    : given_(given),
      numbers_its_pegs_(gives_pegs_as_numbers(given)),
      asked_(numbers_its_pegs_ ? ask_by_numbers(given) : ask(given, std::nullopt)) {
  for (const std::string& format : given.formats) stated_.push_back(parse_format(format));
  static_cast<void>(asked_.game());  // Refuses a board that is too large.
}

report checker::judge(std::string text) const {
  // An editor may add a line break to a text that is cut off, so the reader does not get that.
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  if (numbers_its_pegs_) return judge_by_its_own_numbers(text);
  return judge(std::move(text), asked_, asked_.labels().names());
}

/// An option such as `--to 2` means the peg that the list calls 2. A first reading shows which.
report checker::judge_by_its_own_numbers(const std::string& text) const {
  report trial = judge(text, asked_, {});
  if (!trial.first_peg_number) {
    if (trial.is_unreadable() || !trial.has_moves) return trial;
    throw unusable("an option gives a peg as a number, but the pegs of the list are letters");
  }
  const question asked = ask(given_, trial.first_peg_number);
  report found = judge(text, asked, asked.labels().names());
  found.first_peg_number = trial.first_peg_number;
  return found;
}

report checker::judge(std::string text, const question& asked, ct::peg_labels labels) const {
  const ct::game start = asked.game();
  const reading::setting puzzle(start, !labels.empty(), disk_numbers_in(given_));
  const reading::lexer whole(reading::excerpt::of(text), labels);
  const auto [part, judged] = given_.find ? find_and_judge(text, labels, stated_, puzzle)
                                          : judged_part{whole, judge_by(stated_, whole, puzzle)};

  report found = report::of(judged.result, judged.game_so_far.board, asked.labels());
  found.has_moves = judged.first_line != 0;
  found.hint = advice_on(judged, part, given_, puzzle);
  if (given_.find && found.has_moves) found.lines = {judged.first_line, judged.last_line};
  if (!judged.objection) {
    found.pattern = judged.inferred ? text_of(*judged.inferred) : given_.formats.front();
    found.pattern_is_news = judged.inferred && found.pattern != ct::print_options{}.pattern;
  }
  add_lengths(found, asked);
  if (given_.shortest && found.solved() && found.moves_played > asked.move_count()) {
    found.fault = ct::fault::too_long;
    found.add_to_sentence(", but it can be done in " + asked.move_count().str());
  }
  return found;
}

/// A length may take a search, so only those that the report will show are worked out.
void checker::add_lengths(report& found, const question& asked) const {
  if (asked.has_solution() && (given_.json || found.illegal_move == 0))
    found.shortest = asked.move_count().str();
  found.shortest_is_proven = asked.pegs() <= 4 || asked.needs_search();
  if (!given_.json || !found.where) return;
  found.position = asked.labels().spell(*found.where, asked.pegs());
  if (const std::optional<big_int> left = asked.moves_left(*found.where))
    found.moves_left = left->str();
}

status status_of(const report& found) {
  if (found.is_unreadable()) return status::trouble;
  return found.solved() ? status::done : status::not_a_solution;
}

report report_or_cause(const std::function<report()>& judge) {
  try {
    return judge();
  } catch (const unusable& error) {
    return report::unreadable(error.what());
  } catch (const ct::hanoi_error& error) {
    return report::unreadable(error.what());
  } catch (const std::bad_alloc&) {
    return report::unreadable(out_of_memory);
  }
}

}  // namespace program
