#include "answer_block.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace program {
namespace {

constexpr reading::excerpt opening_tag = reading::spelt("<answer>");
constexpr reading::excerpt closing_tag = reading::spelt("</answer>");

/// How far from a tag its sentence is read. It keeps the time linear when a line has many tags.
constexpr offset near_a_tag = 80;

bool has_a_letter(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char c) { return reading::is_latin(c); });
}

std::string_view line_before(std::string_view text, offset place) {
  const offset size = std::min(place, near_a_tag);
  const std::string_view before = text.substr(place - size, size);
  return before.substr(before.find_last_of("\r\n>") + 1);  // Another tag is no sentence.
}

std::string_view line_after(std::string_view text, offset place) {
  const std::string_view after = text.substr(place, near_a_tag);
  return after.substr(0, after.find_first_of("\r\n"));
}

/// As in "<answer>...</answer>" and "between <answer> and </answer>".
bool is_a_placeholder(const manuscript& text, stretch inside) {
  const std::string_view words = text[text.trimmed(inside)];
  const bool has_only_signs = !words.empty() && text.records_in(inside).next().empty();
  return has_only_signs || words == "and";
}

bool ends_in_a_colon(std::string_view words) {
  return words.substr(0, words.find_last_not_of(" *") + 1).ends_with(':');
}

bool sentence_goes_on(std::string_view text, offset place) {
  const std::string_view after = line_after(text, place);
  return has_a_letter(after.substr(0, after.find_first_of(".!?<")));
}

enum class use : std::uint8_t {
  opens_a_block,
  may_open_a_block,  ///< As in "Answer: <answer>AC AB</answer>" and "Form: <answer>list</answer>".
  is_a_mention,      ///< As in "I put the list in <answer> tags".
};

use use_of_tag(const manuscript& text, offset tag, stretch inside) {
  const std::string_view before = line_before(text.text(), tag);
  const std::string_view after = line_after(text.text(), inside.begin);
  const bool is_in_a_sentence = has_a_letter(before) && has_a_letter(after);
  if (!is_in_a_sentence) return use::opens_a_block;

  const stretch near{inside.begin, std::min(inside.end, text.place_of(after).end)};
  const bool could_hold_a_move = text.records_in(near).next().size >= 2;
  const bool is_closed = reading::excerpt::of(text.text()).has_at(inside.end, closing_tag);
  const bool is_closed_far_away = is_closed && inside.end > near.end;
  if (could_hold_a_move || is_closed_far_away) return use::opens_a_block;
  if (is_closed && is_a_placeholder(text, inside)) return use::is_a_mention;

  const auto past_the_block = static_cast<offset>(inside.end + closing_tag.size);
  const bool ends_its_sentence = is_closed && !sentence_goes_on(text.text(), past_the_block);
  return ends_in_a_colon(before) || ends_its_sentence ? use::may_open_a_block : use::is_a_mention;
}

}  // namespace

answer_blocks answer_blocks_in(const manuscript& text) {
  const std::string_view all = text.text();
  const reading::excerpt bytes = reading::excerpt::of(all);
  answer_blocks found;
  offset end = text.whole().end;  // Of a block that would open here. The search goes backwards.
  for (std::size_t at = all.rfind('<'); at != all.npos; at = all.substr(0, at).rfind('<')) {
    const auto tag = static_cast<offset>(at);
    if (bytes.has_at(tag, closing_tag)) end = tag;
    if (!bytes.has_at(tag, opening_tag)) continue;

    const stretch inside{static_cast<offset>(tag + opening_tag.size), end};
    const use its_use = use_of_tag(text, tag, inside);
    if (its_use == use::opens_a_block) {
      found.last = inside;
      break;
    }
    if (its_use == use::may_open_a_block && !found.doubtful) found.doubtful = inside;
    end = tag;
  }
  return found;
}

}  // namespace program
