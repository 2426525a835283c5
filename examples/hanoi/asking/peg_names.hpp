// The pegs as the user names them.
#pragma once

#include <cthanoi/cthanoi.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace program {

namespace ct = cthanoi;

class peg_names {
 public:
  /// A to Z, then P27 and so on.
  peg_names() = default;

  /// From a list such as "left,middle,right".
  explicit peg_names(const std::string& list);

  /// Consecutive numbers.
  static peg_names numbered(int first, int pegs);

  peg_names(const peg_names&) = delete;  // The views would point into the original.
  peg_names& operator=(const peg_names&) = delete;
  peg_names(peg_names&&) = default;
  peg_names& operator=(peg_names&&) = default;
  ~peg_names() = default;

  [[nodiscard]] ct::peg_labels names() const { return views_; }
  [[nodiscard]] std::string name_of(ct::peg which) const;
  [[nodiscard]] int characters_in(ct::peg which) const;

  [[nodiscard]] ct::peg parse_peg(std::string_view label, int pegs, const std::string& what) const;

  /// One label a disk, smallest first. Labels of several characters need commas between them.
  [[nodiscard]] ct::position parse_position(const std::string& text, int pegs,
                                            const std::string& what) const;
  [[nodiscard]] std::string spell(const ct::position& where, int pegs) const;

 private:
  [[nodiscard]] bool are_single_characters(int pegs) const;

  std::vector<std::string> labels_;
  std::vector<std::string_view> views_;
};

}  // namespace program
