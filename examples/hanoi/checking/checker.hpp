// Judging texts against one puzzle, in the way that the options ask for.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "../asking/peg_names.hpp"
#include "../asking/question.hpp"
#include "../commands/arguments.hpp"
#include "manuscript.hpp"
#include "report.hpp"

namespace program {

class checker {
 public:
  /// Refuses a bad pattern, or a shortest length that is needed and cannot be found. Both arguments
  /// must outlive the checker.
  checker(const arguments& given, const question& asked);

  [[nodiscard]] report judge(std::string text) const;

 private:
  [[nodiscard]] report read_as(const reading::passage& list, const peg_names& labels,
                               reading::disk_numbers numbers,
                               const reading::header& columns = {}) const;
  [[nodiscard]] report read(const reading::passage& list) const;
  [[nodiscard]] report unless_disks_differ(const reading::passage& list, report found) const;
  [[nodiscard]] report unless_the_disk_is_last(const reading::passage& list,
                                               const report& found) const;
  [[nodiscard]] report unless_pegs_differ(const reading::passage& list, const report& found) const;
  [[nodiscard]] std::optional<report> find_and_read(manuscript& text) const;
  [[nodiscard]] report read_whole(manuscript& text) const;
  [[nodiscard]] report read_text(manuscript& text) const;
  void add_lengths(report& found) const;

  const arguments& given_;
  const question& asked_;
  ct::game start_;
  reading::disk_numbers numbers_;
};

status status_of(const report& found);

/// Calls `judge`. If that cannot be done, the cause becomes the report, so that it stops nothing.
report report_or_cause(const std::function<report()>& judge);

}  // namespace program
