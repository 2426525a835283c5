// Judging texts against one puzzle, in the way that the options ask for.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "../asking/question.hpp"
#include "../commands/arguments.hpp"
#include "reading.hpp"
#include "report.hpp"

namespace program {

class checker {
 public:
  /// Refuses a bad puzzle or pattern, or a shortest length that is needed and cannot be found. The
  /// arguments must outlive the checker.
  explicit checker(const arguments& given);

  [[nodiscard]] int disks() const { return asked_.tower().disks; }
  [[nodiscard]] report judge(std::string text) const;

 private:
  [[nodiscard]] report judge_by_its_own_numbers(const std::string& text) const;
  [[nodiscard]] report judge(std::string text, const question& asked, ct::peg_labels labels) const;
  void add_lengths(report& found, const question& asked) const;

  const arguments& given_;
  bool numbers_its_pegs_;  ///< Whether an option such as --to gives a number, with no --labels.
  question asked_;
  patterns stated_;
};

status status_of(const report& found);

/// Calls `judge`. If that cannot be done, the cause becomes the report, so that it stops nothing.
report report_or_cause(const std::function<report()>& judge);

}  // namespace program
