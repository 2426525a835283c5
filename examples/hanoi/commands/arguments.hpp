// The command line, as it was typed.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace program {

struct arguments {
  using text = std::optional<std::string>;

  text disks;
  std::vector<std::string> files;
  text pegs, rules, from, to, labels, start, goal;
  text format, end, skip, take, after;
  std::string as = "text";
  std::vector<std::string> formats;  ///< Those of `check`, which takes several.
  text first_disk, encoding;
  bool json = false, jsonl = false, find = false, shortest = false;
};

/// Arguments or input that cannot be used.
struct unusable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline constexpr const char* out_of_memory =
    "out of memory: the input or the search is too large for this computer";

enum class status { done = 0, not_a_solution = 1, trouble = 2 };

class output;

status moves_command(const arguments& given, output& out);
status count_command(const arguments& given, output& out);
status table_command(const arguments& given, output& out);
status check_command(const arguments& typed, output& out);
status show_command(const arguments& given, output& out);

}  // namespace program
