// From a move to text, by a pattern such as "{from}->{to}".
#pragma once

#include <cstddef>
#include <string_view>

#include "../vocabulary/error.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "write.hpp"

namespace cthanoi::detail {

/// Calls `on_field` with each field of a text, braces and all, and `on_text` with what lies
/// between.
constexpr void scan_fields(std::string_view rest, auto on_text, auto on_field) {
  while (!rest.empty()) {
    std::size_t length = 0;
    while (length < rest.size() && rest[length] != '{' && rest[length] != '}') ++length;
    if (length > 0) {
      on_text(rest.substr(0, length));
    } else if (rest.size() > 1 && rest[0] == rest[1]) {
      on_text(rest.substr(0, 1));
      length = 2;
    } else {
      while (length < rest.size() && rest[length++] != '}') continue;
      on_field(rest.substr(0, length));
    }
    rest.remove_prefix(length);
  }
}

class pattern {
 public:
  static constexpr std::string_view standard = "{from}->{to}";

  /// Refuses a bad pattern now, before anything has been written with it.
  constexpr explicit pattern(std::string_view text) : text_(text) {
    const auto check = [&](std::string_view field) {
      if (field == "{disk}" || field == "{from}" || field == "{to}") return;
      if (field != "{step}") error::pattern_has_an_unknown_field_or_a_lone_brace();
      has_step_ = true;
    };
    scan_fields(text, [](std::string_view) {}, check);
  }

  [[nodiscard]] constexpr bool has_step() const noexcept { return has_step_; }

  /// `step` is a number or its digits. Labels are copied, never read as more pattern.
  constexpr void fill(sink auto& out, const stated_move& move, const auto& step,
                      labels names = {}) const {
    const auto write_field = [&](std::string_view field) {
      if (field == "{from}") return write(out, move.from, names);
      if (field == "{to}") return write(out, move.to, names);
      if (field == "{step}") return write(out, step);
      if (!move.has_disk) error::pattern_needs_a_disk_that_the_move_lacks();
      write(out, move.disk);
    };
    scan_fields(text_, [&](std::string_view text) { write(out, text); }, write_field);
  }

 private:
  std::string_view text_;
  bool has_step_ = false;
};

}  // namespace cthanoi::detail
