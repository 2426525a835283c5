// The program's text is UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace program {

/// The bytes in the first character of a text, or 0 if that is not UTF-8.
std::size_t size_of_first_character(std::string_view text);

/// A byte that is not UTF-8 counts as one.
std::vector<std::string> characters_of(std::string_view text);

/// `what` names the text in an error.
void require_utf8(std::string_view text, const std::string& what);

/// The same for the input of `check`, whose error names --encoding. A zero byte is refused too, as
/// UTF-16 has many and may otherwise pass for UTF-8.
void require_plain_text(std::string_view text, const std::string& what);

/// The encoding goes by iconv's names.
std::string converted_to_utf8(std::string bytes, const std::string& encoding,
                              const std::string& what);

}  // namespace program
