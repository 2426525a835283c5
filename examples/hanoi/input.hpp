// Numbers and text from the user.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <functional>
#include <string>
#include <string_view>

namespace program {

using big_int = boost::multiprecision::cpp_int;

/// What some editors put at the start of a UTF-8 file.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// A decimal number of any size that is not negative. `what` names it in an error.
big_int parse_number(std::string_view text, const std::string& what);

int parse_number(std::string_view text, const std::string& what, int most);

/// Calls `answer` with each number on standard input, as soon as it has arrived.
void for_each_input_number(const std::function<void(const std::string&)>& answer);

void require_utf8(std::string_view text, const std::string& what);

/// All of a UTF-8 file, or of standard input if the path is "-".
std::string read_text(const std::string& path);

}  // namespace program
