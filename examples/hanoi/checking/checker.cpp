#include "checker.hpp"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <new>
#include <set>
#include <utility>
#include <vector>

#include "finder.hpp"
#include "pattern_reader.hpp"

namespace program {
namespace {

using reading::disk_numbers;

constexpr const char* give_first_disk_0 = "If the smallest disk is called 0, give --first-disk 0.";

disk_numbers disk_numbers_in(const arguments& given) {
  if (!given.first_disk) return disk_numbers::unsaid;
  return *given.first_disk == "0" ? disk_numbers::from_0 : disk_numbers::from_1;
}

/// The option that would settle what the library could not read, if there is one.
std::string hint_for(std::string_view misreading) {
  if (misreading == reading::may_count_disks_from_0) return give_first_disk_0;
  if (misreading == reading::may_not_be_the_disk)
    return "If it is, give --first-disk 1. If it is not, give --format with {step} in its place.";
  if (misreading == reading::has_no_move)
    return "A peg is one letter or a number, unless --labels names it.";
  if (misreading == may_have_several_lists) return "Give --find to take the last list in a text.";
  return "";
}

/// Whether one reading plays more moves than another, or at least finds the disk that it lacks.
bool gets_further(const report& one, const report& other) {
  if (one.moves_played != other.moves_played) return one.moves_played > other.moves_played;
  return other.fault == ct::fault::no_such_disk && one.fault != ct::fault::no_such_disk;
}

/// The letters that a text's moves have for pegs, in order.
std::vector<std::string> peg_letters_in(std::string_view text, int pegs) {
  std::set<std::string> letters;
  reading::records records(reading::lexer(text, {}), pegs);
  for (record r = records.next(); !r.empty(); r = records.next()) {
    if (!r.is_move) continue;
    for (const int name : {r.values[r.from].name, r.values[r.to].name}) {
      if (name != 0) letters.emplace(1, static_cast<char>('A' + name - 1));
    }
  }
  return {letters.begin(), letters.end()};
}

/// A whole text that fails is called wrong only if the list that --find takes fails in the same
/// way. Otherwise it may have failed by holding several lists.
report unless_several_lists(const report& whole, const report& found) {
  const bool agrees = found.fault == whole.fault && found.moves_played == whole.moves_played &&
                      found.line == whole.line;
  if (agrees || whole.misreading == reading::has_a_wrong_count) return whole;
  if (found.is_unreadable()) return found;
  report doubt = whole.in_doubt("it has several lists, or other lines that could be moves");
  doubt.add_to_sentence("; the last list starts on line " + std::to_string(found.lines->first));
  return doubt;
}

}  // namespace

checker::checker(const arguments& given, const question& asked)
    : given_(given), asked_(asked), start_(asked.game()), numbers_(disk_numbers_in(given)) {
  if (given.format) static_cast<void>(read({"", 1}));
  if (given.shortest) static_cast<void>(asked.move_count());
}

report checker::judge(std::string text) const {
  manuscript whole(std::move(text), start_, asked_.labels().names());
  report found = read_text(whole);
  add_lengths(found);
  if (given_.shortest && found.solved() && found.moves_played > asked_.move_count()) {
    found.fault = ct::fault::too_long;
    found.add_to_sentence(", but it can be done in " + asked_.move_count().str());
  }
  return found;
}

/// A length may take a search, so only those that the report will show are worked out.
void checker::add_lengths(report& found) const {
  if (asked_.has_solution() && (given_.json || found.illegal_move == 0))
    found.shortest = asked_.move_count().str();
  found.shortest_is_proven = asked_.pegs() <= 4 || asked_.needs_search();
  if (!given_.json || !found.where) return;
  found.position = asked_.labels().spell(*found.where, asked_.pegs());
  if (const std::optional<big_int> left = asked_.moves_left(*found.where))
    found.moves_left = left->str();
}

report checker::read_text(manuscript& text) const {
  if (given_.format) return read_whole(text);
  std::optional<report> found = given_.find ? find_and_read(text) : std::nullopt;
  if (!found) found = read_whole(text);
  if (found->solved()) return *found;
  if (const auto label = asked_.labels().unreadable_label()) {
    return report::unreadable("The label '" + *label +
                              "' cannot be told from the text around it; give --format");
  }
  if (given_.find || !hint_for(found->misreading).empty()) return *found;

  const std::optional<report> answer = find_and_read(text);
  if (answer && found->is_wrong()) found = unless_several_lists(*found, *answer);
  if (answer && found->is_unreadable() && found->hint.empty()) {
    found->hint =
        "Give --find to take the last list in a text, or --format to say how a move is written.";
  }
  found->lines.reset();
  return *found;
}

/// An editor may add a line break to a text that is cut off, so the reader does not get that.
report checker::read_whole(manuscript& text) const {
  return read({text[{0, text.trimmed(text.whole()).end}], 1});
}

std::optional<report> checker::find_and_read(manuscript& text) const {
  return judge_answer(text, [&](const reading::passage& list) { return read(list); });
}

report checker::read_as(const reading::passage& list, const peg_names& labels, disk_numbers numbers,
                        const reading::header& columns) const {
  reading::replay so_far{start_};
  const ct::verdict verdict =
      given_.format
          ? pattern_reader(*given_.format, start_, labels, numbers).judge(so_far, list.text)
          : reading::judge_text(so_far, {list.text, labels.names(), list.line}, numbers, columns);
  return report::of(verdict, so_far.board, labels);
}

/// Reads a text as one list. It is called wrong only if no option that is left out makes it right.
report checker::read(const reading::passage& list) const {
  report found = read_as(list, asked_.labels(), numbers_);
  found.hint = hint_for(found.misreading);
  if (found.is_wrong()) found = unless_disks_differ(list, found);
  if (found.is_wrong()) found = unless_the_disk_is_last(list, found);
  if (found.is_wrong() && !given_.labels) found = unless_pegs_differ(list, found);
  return found;
}

report checker::unless_disks_differ(const reading::passage& list, report found) const {
  if (found.fault != ct::fault::no_such_disk && found.fault != ct::fault::disk_not_on_top)
    return found;
  if (numbers_ == disk_numbers::from_0) found.hint = "This report numbers the disks from 1.";
  if (numbers_ != disk_numbers::unsaid) return found;

  const report from_0 = read_as(list, asked_.labels(), disk_numbers::from_0);
  if (from_0.solved()) found = found.in_doubt(reading::may_count_disks_from_0);
  if (from_0.solved() || gets_further(from_0, found)) found.hint = give_first_disk_0;
  return found;
}

/// Of three bare numbers, the first was taken to be the disk.
report checker::unless_the_disk_is_last(const reading::passage& list, const report& found) const {
  if (given_.format || given_.first_disk || (!found.first_peg_number && !given_.labels))
    return found;
  const reading::header disk_last(reading::column_list{{role::from, role::to, role::disk}, 3});
  if (!read_as(list, asked_.labels(), numbers_, disk_last).solved()) return found;
  report doubt = found.in_doubt("the list is right if the last of its three numbers is the disk");
  doubt.hint = "If it is, give --format, as in '{from} {to} {disk}'.";
  return doubt;
}

report checker::unless_pegs_differ(const reading::passage& list, const report& found) const {
  const auto doubt_if_right_with = [&](const std::vector<std::string>& names) {
    const std::string labels = boost::join(names, ",");
    if (!read_as(list, peg_names(labels), numbers_).solved()) return found;
    report doubt = found.in_doubt("the list is right if its pegs are " + labels);
    doubt.hint = "If they are, give --labels " + labels + ".";
    return doubt;
  };

  const int pegs = asked_.pegs();
  constexpr int most_pegs = 4;  // For which every order of the letters is tried.
  if (found.first_peg_number == 1) {
    const peg_names from_0 = peg_names::numbered(0, pegs);
    return doubt_if_right_with({from_0.names().begin(), from_0.names().end()});
  }
  if (found.fault != ct::fault::no_such_peg || found.first_peg_number || pegs > most_pegs)
    return found;

  std::vector<std::string> letters = peg_letters_in(list.text, pegs);
  if (std::ssize(letters) != pegs) return found;
  report best = doubt_if_right_with(letters);
  while (best.is_wrong() && std::ranges::next_permutation(letters).found)
    best = doubt_if_right_with(letters);
  return best;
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
