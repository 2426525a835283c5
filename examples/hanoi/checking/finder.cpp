#include "finder.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "answer_block.hpp"
#include "brackets.hpp"
#include "found_list.hpp"
#include "part.hpp"
#include "sightings.hpp"
#include "splitting.hpp"

namespace program {
namespace {

/// In the order in which they end.
std::vector<found_list> lists_in(manuscript& text, stretch part) {
  const std::vector<found_list> bracketed = sort_out_brackets(text, part);
  std::vector<found_list> lists = split_into_lists(text, sight_moves(text, part, bracketed));
  lists.insert(lists.end(), bracketed.begin(), bracketed.end());
  std::ranges::sort(lists, {}, [](const found_list& list) { return list.place.end; });
  return lists;
}

/// The last list that is more than half as long as the longest. Among lone moves, it is the last of
/// the clearest.
const found_list& likeliest(std::span<const found_list> lists) {
  // Prose may have two numbers in each of several sentences. That must not outweigh a short list.
  const auto weight = [](const found_list& list) {
    return list.is == clarity::values_in_prose ? (list.moves + 1) / 2 : list.moves;
  };
  const std::uint32_t longest = weight(std::ranges::max(lists, {}, weight));
  const auto rank = [&](const found_list& list) {
    if (longest == 1) return static_cast<int>(list.is);
    return 2 * weight(list) > longest ? 1 : 0;
  };
  const found_list* chosen = lists.data();
  for (const found_list& each : lists) {
    // The lines between the moves of a clearer list are more likely pictures of the pegs.
    const bool is_between_moves = chosen->place.holds(each.place.begin) && each.is < chosen->is;
    if (rank(each) >= rank(*chosen) && !(is_between_moves && rank(*chosen) > 0)) chosen = &each;
  }
  return *chosen;
}

/// One move that is quoted is no list, and neither are some numbers in prose.
bool is_a_list(const found_list& list) {
  if (list.is == clarity::values_in_prose) return false;
  return list.moves > 1 || list.is >= clarity::announced || list.is_a_stray_move;
}

class finder {
 public:
  finder(manuscript& text, const list_judge& judge_list) : text_(text), judge_list_(judge_list) {}

  std::optional<report> judge_answer() {
    const auto [block, doubtful_block] = answer_blocks_in(text_);
    if (block) return judge_block(doubtful_block.value_or(*block));

    lists_ = lists_in(text_, text_.whole());
    // Above the list, a doubtful block is an example. Below it, the list may be only a draft.
    if (doubtful_block && !answer_is_below(*doubtful_block)) return judge_block(*doubtful_block);
    if (lists_.empty()) return std::nullopt;

    const found_list& chosen = likeliest(lists_);
    const report found = judge_found(chosen);
    return found.is_unreadable() ? found : with_later_lists(chosen, found);
  }

 private:
  [[nodiscard]] line_span lines_of(stretch part) const {
    part = text_.trimmed(part);
    const std::uint64_t first = line_at(text_.text(), part.begin);
    return {first, first - 1 + line_at(text_[part], part.end - part.begin)};
  }

  [[nodiscard]] report judge_part(stretch part, std::uint64_t first_line) const {
    // The reader takes a text that ends in mid-line to be cut off. So a part keeps its last line
    // break, unless nothing follows that.
    const std::string_view rest = text_[{part.end, text_.whole().end}];
    if (rest.find_first_not_of(white_space) == std::string_view::npos) {
      part.end = std::max(part.begin, text_.trimmed(part).end);
    } else if (rest.starts_with('\n') || rest.starts_with('\r')) {
      ++part.end;
    }
    return judge_list_({text_[part], first_line});
  }

  [[nodiscard]] report judge_part(stretch part) const {
    return judge_part(part, line_at(text_.text(), part.begin));
  }

  [[nodiscard]] bool answer_is_below(stretch block) const {
    return !lists_.empty() && likeliest(lists_).place.end > block.begin;
  }

  report judge_block(stretch block) {
    lists_ = lists_in(text_, block);
    const line_span lines = lines_of(block);
    if (!lists_.empty()) blank_prose(text_, likeliest(lists_), block);
    report found = judge_part(block);
    found.lines = lines;
    return found;
  }

  report judge_found(const found_list& list) {
    const judged_part part = part_around(text_, list, lists_, text_.whole());
    report found = judge_among_prose(list, part);
    found.lines = lines_of(part.moves);
    return found;
  }

  report judge_among_prose(const found_list& list, const judged_part& part) {
    if (list.solves) {  // Most such lists have no prose inside, and this saves reading them again.
      report as_it_is = judge_part(part.all);
      if (as_it_is.solved() && as_it_is.moves_played == list.moves) return as_it_is;
    }
    const std::optional<offset> correction = blank_prose(text_, list, part.all);
    report found = judge_part(part.all);
    if (found.is_wrong()) found = unless_misread(list, part, found);
    if (!found.is_wrong() || !correction) return found;
    const std::string line = std::to_string(line_at(text_.text(), *correction));
    return found.in_doubt("the list fails, but line " + line + " may correct it");
  }

  /// A list that fails is called wrong only if no other choice of its lines would make it right.
  [[nodiscard]] report unless_misread(const found_list& list, const judged_part& part,
                                      const report& found) const {
    if (found.misreading == reading::has_a_wrong_count)
      return found.in_doubt("the count beside the list is not that of its moves");
    constexpr std::string_view needless = "the list is right if this line is not one of its moves";
    if (list.intruder) return doubt_at(*list.intruder, needless, found);

    const bool has_more_above = part.moves.begin < text_.start_of_line(list.place.begin);
    const bool has_more_below = part.moves.end > text_.end_of_line(list.place.end) &&
                                found.misreading != reading::is_cut_short;
    if ((has_more_above || has_more_below) && judge_part(list.place).solved()) {
      const offset beside = has_more_above ? part.moves.begin : text_.start_of_line(part.moves.end);
      return doubt_at(beside, needless, found);
    }
    if (list.possible_restart && judge_part({*list.possible_restart, part.all.end}).solved())
      return doubt_at(*list.possible_restart, "the list is right if it starts again here", found);

    const offset above = list.with_neighbours.begin;
    const offset below = list.with_neighbours.end - 1;
    constexpr std::string_view lacks = "the list is right if this line is one of its moves";
    if (above < part.all.begin && judge_part({above, part.all.end}).solved())
      return doubt_at(above, lacks, found);
    const bool could_go_on = below >= part.all.end && found.illegal_move == 0;
    if (could_go_on && !judge_part({part.all.begin, text_.end_of_line(below)}).is_wrong())
      return doubt_at(below, lacks, found);
    return found;
  }

  [[nodiscard]] report doubt_at(offset place, std::string_view why, const report& found) const {
    const std::string_view line = text_[{place, text_.end_of_line(place)}];
    return found.in_doubt(why, {line, line_at(text_.text(), place)});
  }

  /// A later list is shorter than the chosen one. If it solves the puzzle it is the answer, as it
  /// corrects a longer draft. If it fails where the chosen one does not, there is no verdict.
  report with_later_lists(const found_list& chosen, const report& found) {
    const auto is_later = [&](const found_list& list) {
      return list.place.begin >= chosen.place.end && is_a_list(list);
    };
    const auto last = std::find_if(lists_.rbegin(), lists_.rend(), is_later);
    if (last == lists_.rend()) return found;
    if (const report later = judge_found(*last); later.solved()) return later;
    if (found.solved()) return two_lists(found, *last);

    for (const found_list& each : lists_) {
      if (is_later(each) && judge_part(each.place, 1).solved()) return two_lists(found, each);
    }
    return found;
  }

  [[nodiscard]] report two_lists(const report& found, const found_list& later) const {
    const line_span lines = lines_of(later.place);
    const std::string why = "the list on " + found.lines->in_words() +
                            (found.solved() ? " is right" : " is wrong") + ", but a later one on " +
                            lines.in_words() + " is not";
    const stretch first_line{later.place.begin,
                             std::min(later.place.end, text_.end_of_line(later.place.begin))};
    report refusal = found.in_doubt(why, {text_[first_line], lines.first});
    refusal.hint = "Put the one that counts between <answer> and </answer>.";
    return refusal;
  }

  manuscript& text_;
  const list_judge& judge_list_;
  std::vector<found_list> lists_;
};

}  // namespace

std::optional<report> judge_answer(manuscript& text, const list_judge& judge_list) {
  return finder(text, judge_list).judge_answer();
}

}  // namespace program
