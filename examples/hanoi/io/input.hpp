// Numbers and text from the user.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <functional>
#include <istream>
#include <sstream>
#include <string>
#include <string_view>

#include "../commands/arguments.hpp"

namespace program {

using big_int = boost::multiprecision::cpp_int;

/// A decimal number of any size that is not negative. `what` names it in an error.
big_int parse_number(std::string_view text, const std::string& what);

int parse_number(std::string_view text, const std::string& what, int most);

/// Calls `answer` with each number on standard input, as soon as it has arrived.
void for_each_input_number(const std::function<void(const std::string&)>& answer);

/// All of a file as UTF-8, or of standard input if the path is "-".
std::string read_text(const std::string& path, const arguments::text& encoding);

/// Reads a file, or standard input if the path is "-", one line at a time.
class line_reader {
 public:
  line_reader(const std::string& path, const arguments::text& encoding);

  /// Refuses if the file cannot be read.
  bool has_more();

  /// Refuses a line that is too long. The next call gives the line after it.
  std::string next();

  /// Of the last line, from 1.
  [[nodiscard]] std::uint64_t number() const { return number_; }

 private:
  std::string name_;
  std::filebuf file_;
  std::stringbuf converted_;
  std::istream input_;
  std::uint64_t number_ = 0;
  bool is_in_mid_line_ = false;
};

}  // namespace program
