#include "input.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iomanip>
#include <iostream>
#include <memory>
#include <vector>

#include "arguments.hpp"

namespace program {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;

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

void require_utf8(std::string_view text, const std::string& what) {
  namespace conv = boost::locale::conv;
  try {
    conv::utf_to_utf<char>(text.data(), text.data() + text.size(), conv::stop);
  } catch (const conv::conversion_error&) {
    throw unusable(what + " is not UTF-8 text");
  }
}

std::string read_text(const std::string& path) {
  constexpr std::size_t most_megabytes = 256;
  const bool is_file = path != "-";
  const std::string name = is_file ? "'" + path + "'" : "standard input";
  const auto close = [](std::FILE* file) { static_cast<void>(std::fclose(file)); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      is_file ? std::fopen(path.c_str(), "rb") : nullptr, close);
  std::FILE* const file = is_file ? opened.get() : stdin;

  std::string text;
  std::array<char, std::size_t{1} << 16> chunk{};
  while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
    const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), file);
    if (text.size() + size > most_megabytes * megabyte) {
      throw unusable(name + " is longer than " + std::to_string(most_megabytes) + " MB");
    }
    text.append(chunk.data(), size);
  }
  if (file == nullptr || std::ferror(file) != 0) {
    throw unusable("cannot read " + name + ": " + std::strerror(errno));
  }
  require_utf8(text, name);
  return text;
}

}  // namespace program
