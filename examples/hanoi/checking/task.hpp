// One line of `hanoi check --jsonl`: a puzzle and a text, as a JSON object.
#pragma once

#include <optional>
#include <string>

#include "../commands/arguments.hpp"

namespace program {

struct task {
  arguments given;  ///< Those of the command line, with the line's own in their place.
  std::string text{};
  std::optional<std::string> id{};  ///< As JSON.

  /// Refuses a line that is no task. The `id` is set even then, if it came before the mistake.
  void read(const std::string& line);
};

}  // namespace program
