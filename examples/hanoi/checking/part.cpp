#include "part.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "prose.hpp"

namespace program {
namespace {

/// Unlike a sentence about a source and a target.
bool is_a_plain_header(const record& r) { return reading::is_header(r) && !has_any(r, ".:([{"); }

/// Whether a record ends the text, and is only the beginning of a move like the list's last.
bool is_cut_off(const manuscript& text, const found_list& list, const record& r) {
  const stretch words = text.trimmed(text.place_of(r.text));
  const std::string_view rest = text.text().substr(words.end);
  if (r.empty() || rest.find_first_not_of(white_space) != std::string_view::npos) return false;
  const record last_move = text.record_at(list.last_move);
  return r.size < last_move.size && !reading::is_count(r) &&
         reading::begins_like(text[words], last_move.text, text.labels());
}

/// The nearest line above or below a part that has something on it.
struct neighbour {
  stretch line;
  record first;      // Its first record.
  bool is_adjacent;  // Whether no empty line or rule stands between.
};

class widener {
 public:
  widener(const manuscript& text, const found_list& list, stretch limits)
      : text_(text), list_(list), limits_(limits), model_(text.record_at(list.second_move)) {}

  [[nodiscard]] judged_part part() const {
    stretch moves = list_.place;
    if (list_.is != clarity::bracketed) moves = with_like_lines(with_whole_lines(moves));

    stretch all = with_whole_lines_if_alone(moves);
    std::optional<neighbour> top = above(all.begin);
    if (top && is_a_plain_header(top->first) && list_.is != clarity::bracketed) {
      all.begin = top->line.begin;
      top = above(all.begin);
    }
    if (top && states_the_count(*top) && !echoes_the_disks(top->first)) all.begin = top->line.begin;
    const std::optional<neighbour> bottom = below(all.end);
    if (bottom && states_the_count(*bottom)) all.end = bottom->line.end;
    return {moves, all};
  }

 private:
  [[nodiscard]] stretch with_whole_lines(stretch part) const {
    return {std::max(limits_.begin, text_.start_of_line(part.begin)),
            std::min(limits_.end, text_.end_of_line(part.end))};
  }

  /// A list in brackets takes in the rest of its lines only if no value is there, as in "moves = ".
  [[nodiscard]] stretch with_whole_lines_if_alone(stretch part) const {
    const stretch lines = with_whole_lines(part);
    const auto is_bare = [&](stretch margin) {
      reading::records records = text_.records_in(margin);
      return records.next().size == 0 && records.next().empty();
    };
    return {is_bare({lines.begin, part.begin}) ? lines.begin : part.begin,
            is_bare({part.end, lines.end}) ? lines.end : part.end};
  }

  [[nodiscard]] stretch with_like_lines(stretch part) const {
    for (auto top = above(part.begin); top && belongs(*top); top = above(part.begin))
      part.begin = top->line.begin;
    for (auto bottom = below(part.end); bottom; bottom = below(part.end)) {
      if (!belongs(*bottom) && !may_go_on(*bottom)) break;
      part.end = bottom->line.end;
    }
    return with_cut_off_move(part);
  }

  [[nodiscard]] std::optional<neighbour> above(offset place) const {
    for (int lines = 1; place > limits_.begin; ++lines) {
      const bool follows_a_pair = place > 1 && text_[{place - 2, place}] == "\r\n";
      const offset end = place - (follows_a_pair ? 2 : 1);
      place = std::max(limits_.begin, text_.start_of_line(end));
      if (end < place || is_a_fence({place, end})) break;
      const record first = text_.records_in({place, end}).next();
      if (!first.empty()) return neighbour{{place, end}, first, lines == 1};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<neighbour> below(offset place) const {
    for (int lines = 1; place < limits_.end; ++lines) {
      const offset begin = place + (text_.text().substr(place, 2) == "\r\n" ? 2 : 1);
      place = std::min(limits_.end, text_.end_of_line(begin));
      if (place < begin || is_a_fence({begin, place})) break;
      const record first = text_.records_in({begin, place}).next();
      if (!first.empty()) return neighbour{{begin, place}, first, lines == 1};
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_a_fence(stretch line) const {
    const std::string_view text = text_[text_.trimmed(line)];
    return text.starts_with("```") || text.starts_with("~~~");
  }

  /// Whether a line beside the list could be its first or last move.
  [[nodiscard]] bool belongs(const neighbour& beside) const {
    const record& r = beside.first;
    if (!beside.is_adjacent && !list_.is_double_spaced) return false;
    if (is_prose(r) || reading::is_count(r) || reading::is_header(r)) return false;
    if (is_only_a_heading(r, model_)) return false;
    if (r.text.ends_with(':') && !model_.text.ends_with(':')) return false;

    const bool is_directed = reading::is_directed(r);
    const bool is_a_sentence = r.phrase.unusual_words > model_.phrase.unusual_words + 1;
    const bool has_pegs_alone = is_directed && r.size >= 2 && !r.says(role::disk);
    if (is_a_sentence && has_pegs_alone && text_.sorter().states_the_task(r))
      return false;  // A title.
    if (!model_.has_words && r.has_words && r.size == 0 && r.blanks == 0)
      return r.arrow_at != reading::nowhere;  // Two words beside bare rows are a title or a remark.
    return looks_like(r, model_, text_.labels()) || (is_directed && r.is_move);
  }

  /// Below the list more is taken in: part of a move, as in "Then disk 2 goes to the middle", or a
  /// whole one in plain words after an empty line.
  static bool may_go_on(const neighbour& beside) {
    const record& r = beside.first;
    if (is_prose(r) || stands_out(r.text)) return false;
    const bool is_sent = r.says(role::to) || r.says(role::from);
    const bool is_part_of_a_move = (r.calls(role::disk) && is_sent) || r.arrow_at > 0;
    const bool is_a_plain_move =
        r.is_move && reading::is_directed(r) && r.phrase.unusual_words == 0;
    return (beside.is_adjacent && is_part_of_a_move) || is_a_plain_move;
  }

  /// Takes in the last line of the text, if that is a move that is cut off. A heading or a picture
  /// may stand between.
  [[nodiscard]] stretch with_cut_off_move(stretch part) const {
    constexpr offset farthest = 300;
    const offset end = text_.trimmed(limits_).end;
    if (limits_.end != text_.whole().end || end <= part.end || end - part.end > farthest)
      return part;
    const record last = text_.records_in({text_.start_of_line(end), end}).next();
    if (is_cut_off(text_, list_, last)) part.end = end;
    return part;
  }

  [[nodiscard]] bool states_the_count(const neighbour& beside) const {
    const bool is_whole_line =
        text_.place_of(beside.first.text).end >= text_.trimmed(beside.line).end;
    return states_a_count(beside.first) && is_whole_line;
  }

  [[nodiscard]] bool echoes_the_disks(const record& count) const {
    const auto disks = static_cast<std::uint64_t>(text_.sorter().disks());
    return !count.has_words && count.values[0].number == disks;
  }

  const manuscript& text_;
  const found_list& list_;
  stretch limits_;
  record model_;
};

}  // namespace

judged_part part_around(const manuscript& text, const found_list& list,
                        std::span<const found_list> lists, stretch limits) {
  for (const found_list& other : lists) {
    const bool is_a_rival = 2 * other.moves > list.moves || other.is == clarity::bracketed;
    if (!is_a_rival) continue;
    if (other.place.end <= list.place.begin) limits.begin = std::max(limits.begin, other.place.end);
    if (other.place.begin >= list.place.end) limits.end = std::min(limits.end, other.place.begin);
  }
  return widener(text, list, limits).part();
}

std::optional<offset> blank_prose(manuscript& text, const found_list& list, stretch part) {
  const record model = text.record_at(list.second_move);
  const bool is_bare = !reading::is_directed(model);
  bool has_subtotals = false;
  std::uint64_t line_of_last_move = 0;
  std::optional<offset> correction;

  reading::records records = text.records_in(part);
  for (record r = records.next(); !r.empty(); r = records.next()) {
    const stretch place = text.place_of(r.text);
    bool stays = false;
    if (states_a_count(r)) {
      const bool is_a_subtotal = r.has_words && list.place.holds(place.begin);
      has_subtotals = has_subtotals || is_a_subtotal;
      stays = !r.has_words || !has_subtotals;
    } else if (could_belong(r, model, text.labels())) {
      stays = true;
      line_of_last_move = r.line;
    } else {
      // In "The moves for 3 disks are A->C, A->B" the prose holds the first move.
      const bool holds_the_first_move = r.is_move && place.end == list.place.begin;
      // After a move, "->A" or "x2" may add to it, and "(illegal)" may take it back.
      const bool adds_to_it = r.size > 0 && r.terms <= r.size + 1 && !is_prose(r) && !r.is_group;
      const bool changes_a_move =
          r.line == line_of_last_move && (adds_to_it || r.says(role::retraction));
      if (!correction && r.says(role::retraction) && list.place.holds(place.begin))
        correction = place.begin;
      const bool is_its_header = is_bare && is_a_plain_header(r);
      stays = holds_the_first_move || changes_a_move || is_its_header || is_cut_off(text, list, r);
    }
    if (!stays) text.blank(place);
  }
  return correction;
}

}  // namespace program
