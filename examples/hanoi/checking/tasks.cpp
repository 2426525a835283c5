#include "tasks.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "../io/input.hpp"
#include "checker.hpp"
#include "report.hpp"
#include "task.hpp"

namespace program {
namespace {

/// A line may give "disks" beside "start", if they agree.
checker checker_for(arguments& given) {
  const arguments::text disks = given.start ? std::exchange(given.disks, {}) : std::nullopt;
  checker check(given);
  if (disks && parse_number(*disks, "\"disks\"") != check.disks())
    throw unusable(R"("disks" is not the number of disks in "start")");
  return check;
}

class task_runner {
 public:
  task_runner(const arguments& given, output& out)
      : common_(given), names_files_(given.files.size() > 1), out_(out) {
    common_.files.clear();
    common_.json = true;
  }

  void run(const std::string& file) {
    const origin about{.file = names_files_ ? std::optional(file) : std::nullopt};
    try {
      for (line_reader lines(file, common_.encoding); lines.has_more();)
        run_next_line(lines, about);
    } catch (const unusable& error) {
      write(report::unreadable(error.what()), about);
    }
  }

  [[nodiscard]] status worst() const { return worst_; }

 private:
  void run_next_line(line_reader& lines, origin about) {
    task one{common_};
    bool is_blank = false;
    const report found = report_or_cause([&] {
      const std::string line = lines.next();
      is_blank = line.find_first_not_of(" \t\r") == std::string::npos;
      return is_blank ? report{} : judge_task(one, line, lines.number());
    });
    about.id = one.id;
    if (!is_blank) write(found, about);
  }

  /// At once, as whoever writes the tasks may be waiting for it.
  void write(const report& found, const origin& about) {
    out_.append(found.as_json(about));
    out_.flush();
    worst_ = std::max(worst_, status_of(found));
  }

  arguments common_;
  bool names_files_;
  output& out_;
  status worst_ = status::done;
};

}  // namespace

report judge_task(task& one, const std::string& line, std::uint64_t line_number) {
  const auto refusal = [&](const std::exception& error) {
    return unusable("The task on line " + std::to_string(line_number) +
                    " cannot be used: " + error.what());
  };
  try {
    one.read(line);
    return checker_for(one.given).judge(std::move(one.text));
  } catch (const unusable& error) {
    throw refusal(error);
  } catch (const ct::hanoi_error& error) {
    throw refusal(error);
  }
}

status check_tasks(const arguments& given, output& out) {
  if (given.disks) throw unusable("give N or --jsonl, not both: each line has its own \"disks\"");
  std::ios::sync_with_stdio(false);  // Otherwise standard input is read a byte at a time.
  task_runner runner(given, out);
  for (const std::string& file : given.files) runner.run(file);
  return runner.worst();
}

}  // namespace program
