#include "input.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <cthanoi/cthanoi.hpp>
#include <iomanip>
#include <iostream>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "../commands/arguments.hpp"
#include "utf8.hpp"

namespace program {
namespace {

using cthanoi::detail::byte_order_mark;

constexpr std::size_t megabyte = std::size_t{1} << 20;
constexpr std::size_t most_megabytes = 256;

std::string name_of_input(const std::string& path) {
  return path == "-" ? "standard input" : "'" + path + "'";
}

void append_within_limit(std::string& text, std::string_view more, const std::string& name) {
  if (text.size() + more.size() > most_megabytes * megabyte)
    throw unusable(name + " is longer than " + std::to_string(most_megabytes) + " MB");
  text += more;
}

/// Whether the commas in a cell could group the digits of one number: if it is like "1,000,000", or
/// if a part such as the last of "5,1,000" could hardly be a number of its own.
bool cell_may_group_digits(const std::string& cell) {
  std::vector<std::string> parts;
  boost::split(parts, boost::trim_copy_if(cell, boost::is_any_of(",")), boost::is_any_of(","));
  if (parts.size() < 2) return false;

  const auto is_group = [](const std::string& part) { return part.size() == 3; };
  const auto is_padded = [&](const std::string& part) { return is_group(part) && part[0] == '0'; };
  if (std::any_of(parts.begin() + 1, parts.end(), is_padded)) return true;
  return parts[0].size() <= 3 && std::all_of(parts.begin() + 1, parts.end(), is_group);
}

/// A word's cells lie between semicolons or quotation marks, as in a spreadsheet's file.
bool may_group_digits(const std::string& word) {
  std::vector<std::string> cells;
  boost::split(cells, word, boost::is_any_of(";\""));
  return std::any_of(cells.begin(), cells.end(), cell_may_group_digits);
}

}  // namespace

big_int parse_number(std::string_view text, const std::string& what) {
  const std::string_view digits =
      text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    throw unusable(what + " must be a whole decimal number, not '" + std::string(text) + "'");
  }
  const std::size_t first = digits.find_first_not_of('0');  // Boost reads a leading 0 as octal.
  if (first == std::string_view::npos) return 0;
  if (text.starts_with('-')) throw unusable(what + " must not be negative");
  return big_int(std::string(digits.substr(first)));
}

int parse_number(std::string_view text, const std::string& what, int most) {
  const big_int number = parse_number(text, what);
  if (number > most) throw unusable(what + " must be at most " + std::to_string(most));
  return static_cast<int>(number);
}

void for_each_input_number(const std::function<void(const std::string&)>& answer) {
  for (std::string word; std::cin >> std::setw(megabyte) >> word;) {
    if (word.size() == megabyte) throw unusable("the input has a megabyte without a space");
    require_utf8(word, "the input");
    if (word.starts_with(byte_order_mark)) word.erase(0, byte_order_mark.size());
    if (may_group_digits(word))
      throw unusable("'" + word + "' may be one number or several: drop the commas, or add spaces");
    std::vector<std::string> numbers;
    boost::split(numbers, word, boost::is_any_of(",;\""));
    for (const std::string& number : numbers) {
      if (!number.empty()) answer(number);
    }
  }
  if (std::ferror(stdin) != 0) throw unusable("cannot read standard input");
}

std::string read_text(const std::string& path, const arguments::text& encoding) {
  const bool is_file = path != "-";
  const std::string name = name_of_input(path);
  const auto close = [](std::FILE* file) { static_cast<void>(std::fclose(file)); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      is_file ? std::fopen(path.c_str(), "rb") : nullptr, close);
  std::FILE* const file = is_file ? opened.get() : stdin;

  std::string text;
  std::array<char, std::size_t{1} << 16> chunk{};
  while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
    const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file);
    append_within_limit(text, {chunk.data(), size}, name);
  }
  if (file == nullptr || std::ferror(file) != 0) {
    throw unusable("cannot read " + name + ": " + std::strerror(errno));
  }
  if (encoding) text = converted_to_utf8(std::move(text), *encoding, name);
  require_plain_text(text, name);
  return text;
}

line_reader::line_reader(const std::string& path, const arguments::text& encoding)
    : name_(name_of_input(path)), input_(std::cin.rdbuf()) {
  if (encoding) {  // Where its lines end is known only once it is converted.
    converted_.str(read_text(path, encoding));
    input_.rdbuf(&converted_);
  } else if (path != "-") {
    input_.rdbuf(
        file_.open(path, std::ios::in | std::ios::binary));  // Null if it cannot be opened.
  }
}

bool line_reader::has_more() {
  if (is_in_mid_line_) input_.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  is_in_mid_line_ = false;
  if (input_.peek() != std::istream::traits_type::eof()) return true;
  if (!input_.eof()) throw unusable("cannot read " + name_ + ": " + std::strerror(errno));
  return false;
}

std::string line_reader::next() {
  const std::string name = "line " + std::to_string(++number_) + " of " + name_;
  std::string line;
  std::array<char, std::size_t{1} << 14> chunk{};
  do {
    input_.getline(chunk.data(), chunk.size());
    const bool has_line_break = input_.good();
    is_in_mid_line_ = input_.rdstate() == std::ios::failbit;  // The chunk is full.
    if (is_in_mid_line_) input_.clear();
    const auto size = static_cast<std::size_t>(input_.gcount()) - (has_line_break ? 1 : 0);
    append_within_limit(line, {chunk.data(), size}, name);
  } while (is_in_mid_line_);
  if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
  return line;
}

}  // namespace program
