#include "answer_block.hpp"

#include <algorithm>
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

/// Whether a sentence only speaks of the tag, as in "I put the list in <answer> tags". In doubt it
/// does not, or else a right draft would be judged in place of an answer that cannot be read.
bool is_a_mention(const manuscript& text, offset tag, stretch inside) {
  const std::string_view before = line_before(text.text(), tag);
  const std::string_view after = line_after(text.text(), inside.begin);
  if (!has_a_letter(before) || !has_a_letter(after)) return false;

  const stretch near{inside.begin, std::min(inside.end, text.place_of(after).end)};
  const bool could_hold_a_move = text.records_in(near).next().size >= 2;
  if (could_hold_a_move) return false;

  const bool is_announced = ends_in_a_colon(before);
  const bool is_closed = reading::excerpt::of(text.text()).has_at(inside.end, closing_tag);
  if (!is_closed) return !is_announced;
  const bool is_closed_far_away = inside.end > near.end;
  if (is_closed_far_away) return false;
  if (is_a_placeholder(text, inside)) return true;
  const auto past_the_block = static_cast<offset>(inside.end + closing_tag.size);
  return !is_announced && sentence_goes_on(text.text(), past_the_block);
}

}  // namespace

std::optional<stretch> last_answer_block(const manuscript& text) {
  const std::string_view all = text.text();
  const reading::excerpt bytes = reading::excerpt::of(all);
  offset end = text.whole().end;  // Of a block that would open here. The search goes backwards.
  for (std::size_t at = all.rfind('<'); at != all.npos; at = all.substr(0, at).rfind('<')) {
    const auto tag = static_cast<offset>(at);
    if (bytes.has_at(tag, closing_tag)) end = tag;
    if (!bytes.has_at(tag, opening_tag)) continue;

    const stretch inside{static_cast<offset>(tag + opening_tag.size), end};
    if (!is_a_mention(text, tag, inside)) return inside;
    end = tag;
  }
  return std::nullopt;
}

}  // namespace program
