// hanoi check.
#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "../checking/checker.hpp"
#include "../checking/report.hpp"
#include "../checking/tasks.hpp"
#include "../io/input.hpp"
#include "../io/output.hpp"
#include "arguments.hpp"

namespace program {
namespace {

/// With --start or --jsonl there is no N, so the first positional argument is a file.
arguments with_files_in_place(arguments given) {
  if (given.disks && (given.start || given.jsonl)) {
    const bool is_number = given.disks->find_first_not_of("0123456789") == std::string::npos;
    // A number that names no file stays where it is, and is refused as an N.
    if (is_number && !std::filesystem::exists(*given.disks)) return given;
    given.files.insert(given.files.begin(), *given.disks);
    given.disks.reset();
  }
  if (given.files.empty()) given.files = {"-"};
  return given;
}

}  // namespace

status check_command(const arguments& typed, output& out) {
  const arguments given = with_files_in_place(typed);
  out.outlive_a_closed_pipe();  // The status is the verdict, whether or not anyone reads on.
  if (given.jsonl) return check_tasks(given, out);

  const checker check(given);
  const auto judge_file = [&](const std::string& file) {
    return report_or_cause([&] { return check.judge(read_text(file, given.encoding)); });
  };

  if (given.files.size() == 1) {
    const report found = judge_file(given.files[0]);
    if (given.json) out.append(found.as_json({}));
    if (found.is_unreadable()) {
      out.flush();
      throw unusable(found.as_one_line());
    }
    if (!given.json) out.append(found.as_text());
    return status_of(found);
  }

  status worst = status::done;
  for (const std::string& file : given.files) {
    const report found = judge_file(file);
    out.append(given.json ? found.as_json({.file = file})
                          : on_one_line(name_as_text(file) + ": " + found.as_one_line()) + "\n");
    out.flush();  // The system may end the program while it reads a later, larger file.
    worst = std::max(worst, status_of(found));
  }
  return worst;
}

}  // namespace program
