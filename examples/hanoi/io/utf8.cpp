#include "utf8.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>

#include "../commands/arguments.hpp"

namespace program {
namespace {

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = size_of_first_character(text);
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

}  // namespace

std::size_t size_of_first_character(std::string_view text) {
  return cthanoi::detail::first_character(text.data(), text.size()).size;
}

std::vector<std::string> characters_of(std::string_view text) {
  std::vector<std::string> characters;
  while (!text.empty()) {
    const std::size_t size = std::max<std::size_t>(size_of_first_character(text), 1);
    characters.emplace_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return characters;
}

void require_utf8(std::string_view text, const std::string& what) {
  if (!is_utf8(text)) throw unusable(what + " is not UTF-8 text");
}

void require_plain_text(std::string_view text, const std::string& what) {
  const std::string advice = "; name its encoding, as in --encoding UTF-16 or --encoding CP1252";
  if (!is_utf8(text)) throw unusable(what + " is not UTF-8 text" + advice);
  if (text.find('\0') != std::string_view::npos)
    throw unusable(what + " has a zero byte, so it is not plain UTF-8 text" + advice);
}

std::string converted_to_utf8(std::string bytes, const std::string& encoding,
                              const std::string& what) {
  constexpr std::size_t most_growth = 4;  // A character of one byte takes at most four.
  std::string text(most_growth * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();

  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw unusable("--encoding does not know '" + encoding + "'; `iconv --list` has the names");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv(converter, nullptr, nullptr, &out, &out_left);  // It may have held back the last character.
  iconv_close(converter);

  if (in_left > 0) {
    const std::size_t place = bytes.size() - in_left + 1;
    throw unusable(what + " is not " + encoding + " text from byte " + std::to_string(place) +
                   " on");
  }
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace program
