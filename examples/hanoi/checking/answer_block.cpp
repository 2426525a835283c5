#include "answer_block.hpp"

#include <algorithm>
#include <string_view>

namespace program {
namespace {

using reading::excerpt;
using reading::lexer;
using reading::symbol;

constexpr excerpt opening_tag = reading::spelt("<answer>");
constexpr excerpt closing_tag = reading::spelt("</answer>");

/// How far from a tag its sentence is read. It keeps the time linear when a line has many tags.
constexpr std::size_t reach = 100;

bool has_a_letter(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char c) { return reading::is_latin(c); });
}

bool follows_words(std::string_view text, std::size_t tag) {
  const std::size_t size = std::min(tag, reach);
  const std::string_view before = text.substr(tag - size, size);
  return has_a_letter(before.substr(before.find_last_of("\r\n>") + 1));  // A tag is no sentence.
}

std::string_view rest_of_sentence(std::string_view text, std::size_t place) {
  const std::string_view after = text.substr(place, reach);
  return after.substr(0, after.find_first_of("\r\n"));
}

/// Nothing for a tag such as that of "in <answer> tags" and "between <answer> and </answer>".
std::optional<answer_block> block_at(const lexer& text, std::size_t tag, std::size_t end,
                                     const reading::setting& puzzle) {
  const std::string_view all = text.text.view();
  answer_block block{tag + opening_tag.size, end, /*may_be_an_example=*/false};
  const std::string_view after = rest_of_sentence(all, block.begin);
  if (!follows_words(all, tag) || !has_a_letter(after)) return block;

  lexer inside(excerpt::of(after.substr(0, end - block.begin)), text.labels);
  if (reading::infer_pattern(inside, puzzle).moves > 0) return block;

  const bool is_closed = text.text.has_at(end, closing_tag);
  const bool is_closed_on_its_line = is_closed && end < block.begin + after.size();
  if (!is_closed_on_its_line) return is_closed ? std::optional(block) : std::nullopt;

  const bool holds_a_term = inside.peek().kind >= symbol::word;
  const bool is_a_bare_pair = end == block.begin && !has_a_letter(after.substr(closing_tag.size));
  if (!holds_a_term && !is_a_bare_pair) return std::nullopt;
  block.may_be_an_example = true;
  return block;
}

}  // namespace

std::optional<answer_block> last_answer_block(const lexer& text, const reading::setting& puzzle) {
  const std::string_view all = text.text.view();
  std::size_t end = all.size();  // Of a block that would open here. The search goes backwards.
  for (std::size_t at = all.rfind('<'); at != all.npos; at = all.substr(0, at).rfind('<')) {
    if (text.text.has_at(at, opening_tag)) {
      if (const std::optional<answer_block> block = block_at(text, at, end, puzzle)) return block;
      end = at;
    }
    if (text.text.has_at(at, closing_tag)) end = at;
  }
  return std::nullopt;
}

}  // namespace program
