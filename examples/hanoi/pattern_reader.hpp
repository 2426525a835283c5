// Reading a list by a pattern, as `hanoi moves --format` writes it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "pattern_matcher.hpp"
#include "peg_names.hpp"
#include "report.hpp"

namespace program {

class pattern_reader {
 public:
  /// Refuses a pattern that does not tell the move. `labels` must outlive the reader.
  pattern_reader(std::string_view pattern, const ct::game& start, const peg_names& labels,
                 bool disks_from_0)
      : matcher_(pattern, start, labels, disks_from_0),
        start_(start),
        labels_(labels),
        disks_from_0_(disks_from_0) {}

  [[nodiscard]] report judge(std::string_view text) const;

 private:
  /// Why a text cannot be read, and where.
  struct refusal {
    const char* why;
    std::size_t offset;
  };

  /// A text that is being read.
  struct progress {
    std::string_view text;
    bool is_one_line;
    std::size_t line_begin;
    std::size_t line_end = 0;
    std::vector<match> moves{};
  };

  [[nodiscard]] std::optional<refusal> read_line(progress& reading) const;
  [[nodiscard]] std::optional<refusal> read_moves_from(match first, progress& reading) const;
  [[nodiscard]] std::optional<match> match_after_the_last(const progress& reading) const;
  [[nodiscard]] report refuse(const progress& reading, const refusal& cause) const;
  [[nodiscard]] report play(std::string_view text, const std::vector<match>& moves) const;

  pattern_matcher matcher_;
  ct::game start_;
  const peg_names& labels_;
  bool disks_from_0_;
};

}  // namespace program
