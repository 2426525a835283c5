// Naming the line of a text that is at fault, and quoting it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../text/utf8.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/verdict.hpp"
#include "characters.hpp"
#include "record.hpp"

namespace cthanoi::detail {

/// Some words of a text, and the line that they are on.
struct passage {
  std::string_view text{};
  std::uint64_t line = 0;  // From 1, or 0 if there is no passage.
};

constexpr passage passage_of(const record& r) noexcept { return {r.text, r.line}; }

constexpr std::string_view without_margins(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  while (text.starts_with(' ') || text.starts_with('\t') || text.starts_with(','))
    text.remove_prefix(1);
  while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
  return text;
}

/// Makes a verdict quote a passage, on one line. One that is too long is cut between two
/// characters.
constexpr verdict blame(verdict result, const passage& culprit) {
  constexpr std::string_view dots = "...";
  const std::string_view text = without_margins(culprit.text);
  const bool is_too_long = text.size() > evidence::longest_record;
  std::size_t size = is_too_long ? evidence::longest_record - dots.size() : text.size();
  while (is_too_long && size > 0 && continues_a_character(excerpt::of(text)[size])) --size;

  result.detail.line = culprit.line;
  result.detail.record = {};
  for (const char& c : text.substr(0, size)) {
    const bool is_control = static_cast<unsigned char>(c) < ' ' && c != '\t';
    result.detail.record.append({is_control ? " " : &c, 1});
  }
  if (is_too_long) result.detail.record.append(dots);
  return result;
}

/// `why` completes "The text is unreadable after 3 moves: ", in at most 105 characters.
constexpr verdict unreadable(std::uint64_t played, std::string_view why, const passage& culprit) {
  return blame({fault::unreadable, played, {.misreading = why}}, culprit);
}

}  // namespace cthanoi::detail
