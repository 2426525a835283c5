// hanoi check.
#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"
#include "finder.hpp"
#include "output.hpp"
#include "pattern_reader.hpp"
#include "question.hpp"
#include "report.hpp"

namespace program {
namespace {

class checker {
 public:
  checker(const arguments& given, const question& asked)
      : given_(given), asked_(asked), disks_from_0_(given.first_disk == "0") {
    // A bad pattern, or a shortest length that cannot be found, is refused before any file is read.
    if (given.format) static_cast<void>(read(""));
    if (given.shortest) static_cast<void>(asked.move_count());
  }

  [[nodiscard]] report judge(std::string_view text) const {
    report found = given_.format ? read(text) : read_one_list(text);
    // A length may take a search, and the text about an illegal move does not show it.
    if (asked_.has_solution() && (given_.json || found.illegal_move == 0))
      found.shortest = asked_.move_count().str();
    found.shortest_is_proven = asked_.pegs() <= 4 || asked_.needs_search();
    if (given_.shortest && found.solved() && found.moves_played > asked_.move_count()) {
      found.fault = ct::fault::too_long;
      found.add_to_sentence(", but it can be done in " + asked_.move_count().str());
    }
    return found;
  }

 private:
  [[nodiscard]] report read_as(std::string_view text, bool disks_from_0) const {
    ct::game game = asked_.game();
    if (given_.format)
      return pattern_reader(*given_.format, game, asked_.labels(), disks_from_0).judge(text);
    const ct::verdict verdict =
        ct::verify(game, ct::labelled_text{text, asked_.labels().names(), disks_from_0});
    return report::of(verdict, game, asked_.labels(), verdict.first_peg_number());
  }

  /// Reads a text as one list. If a disk's number is at fault, it adds a hint about numbering.
  [[nodiscard]] report read(std::string_view text) const {
    report found = read_as(text, disks_from_0_);
    if (found.fault != ct::fault::no_such_disk && found.fault != ct::fault::disk_not_on_top)
      return found;
    if (disks_from_0_) {
      found.hint = "This report numbers the disks from 1.";
    } else if (gets_further(read_as(text, /*disks_from_0=*/true), found)) {
      found.hint = "If the smallest disk is called 0, give --first-disk 0.";
    }
    return found;
  }

  /// Whether one reading plays more moves than another, or at least finds the disk that it lacks.
  static bool gets_further(const report& one, const report& other) {
    if (one.moves_played != other.moves_played) return one.moves_played > other.moves_played;
    return other.fault == ct::fault::no_such_disk && one.fault != ct::fault::no_such_disk;
  }

  [[nodiscard]] std::optional<report> read_last_list(std::string_view text) const {
    return judge_last_list(text, asked_.labels().names(),
                           [&](std::string_view list) { return read(list); });
  }

  /// Reads the last list in a text with --find, and otherwise the whole text.
  [[nodiscard]] report read_one_list(std::string_view text) const {
    std::optional<report> last = given_.find ? read_last_list(text) : std::nullopt;
    report found = last ? *last : read(text);
    if (found.solved()) return found;
    if (const auto label = asked_.labels().unreadable_label()) {
      return report::unreadable("The label '" + *label +
                                "' cannot be told from the text around it; give --format");
    }

    if (!given_.find) last = read_last_list(text);
    if (!last && found.moves_played == 0 && found.illegal_move == 0)
      found.hint = "No move was found: a peg is one letter or a number, unless --labels names it.";
    if (given_.find || !last) return found;

    found = unless_in_doubt(found, *last);
    if (found.fault == ct::fault::unreadable) {
      found.hint =
          "Give --find to take the last list in a text, or --format to say how a move is written.";
    }
    return found;
  }

  /// A whole text that fails is called wrong only if its last list fails in the same way. Otherwise
  /// it may have failed by holding several lists, and so it is unreadable.
  static report unless_in_doubt(const report& whole, const report& last) {
    const bool agrees = last.fault == whole.fault && last.moves_played == whole.moves_played &&
                        last.line == whole.line;
    const bool states_a_wrong_count = whole.illegal_move == 0 && whole.line != 0;
    if (whole.fault == ct::fault::unreadable || agrees || states_a_wrong_count) return whole;

    const std::string why =
        "The text has several lists, or other lines that could be moves; the last list starts on "
        "line " +
        std::to_string(last.lines->first);
    report doubt = report::unreadable(why, whole.moves_played);
    if (whole.line != 0) doubt.blame(whole.line, whole.record);
    return doubt;
  }

  const arguments& given_;
  const question& asked_;
  bool disks_from_0_;
};

/// With --start there is no N, so the first positional argument is a file.
arguments with_files_in_place(arguments given) {
  if (!given.start || !given.disks) return given;
  const bool is_number = given.disks->find_first_not_of("0123456789") == std::string::npos;
  if (is_number && !std::filesystem::exists(*given.disks)) return given;  // It is refused as an N.
  given.files.insert(given.files.begin(), *given.disks);
  given.disks.reset();
  return given;
}

status status_of(const report& found) {
  if (found.fault == ct::fault::unreadable) return status::trouble;
  return found.solved() ? status::done : status::not_a_solution;
}

}  // namespace

status check_command(const arguments& typed, output& out) {
  const arguments given = with_files_in_place(typed);
  question asked(given);
  asked.require_disks(given.disks, ct::max_disks);
  const checker check(given, asked);
  out.outlive_a_closed_pipe();  // The status is the verdict, whether or not anyone reads on.

  const auto judge_file = [&](const std::string& file) {
    try {
      return check.judge(read_text(file));
    } catch (const unusable& error) {
      return report::unreadable(error.what());
    }
  };
  if (given.files.size() <= 1) {
    const report found = judge_file(given.files.empty() ? "-" : given.files[0]);
    if (given.json) out.append(found.as_json(std::nullopt));
    if (status_of(found) == status::trouble) {
      out.flush();
      throw unusable(found.as_one_line());
    }
    if (!given.json) out.append(found.as_text());
    return status_of(found);
  }

  status worst = status::done;
  for (const std::string& file : given.files) {
    const report found = judge_file(file);
    out.append(given.json ? found.as_json(file)
                          : on_one_line(file + ": " + found.as_one_line()) + "\n");
    worst = std::max(worst, status_of(found));
  }
  return worst;
}

}  // namespace program
