#include "sightings.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "prose.hpp"

namespace program {
namespace {

bool announces_a_new_list(std::string_view words) {
  using reading::spelt;
  static constexpr std::array phrases = {spelt("start again"), spelt("start over"),
                                         spelt("try again"),   spelt("from scratch"),
                                         spelt("restart"),     spelt("final answer")};
  const reading::excerpt bytes = reading::excerpt::of(words);
  for (std::size_t at = 0; at < bytes.size; ++at) {
    if (reading::is_latin(bytes[at - 1])) continue;
    const auto stands_here = [&](reading::excerpt phrase) { return bytes.has_at(at, phrase); };
    if (std::ranges::any_of(phrases, stands_here)) return true;
  }
  return false;
}

/// Whether lines without words have one that parts them as a heading would.
bool has_a_rule(std::string_view lines) {
  static constexpr std::array rules = {"\n---", "\n===", "\n***", "\n___", "\n```"};
  return std::ranges::any_of(rules,
                             [&](const char* rule) { return lines.find(rule) != lines.npos; });
}

/// As "Answer: A->B" has, and "Step 1: A->B" has not.
bool has_a_lead_in(const record& move) {
  const role opening = move.first_role;
  const bool opens_as_a_move =
      reading::calls_a_value(opening) || opening == role::move || opening == role::link;
  return move.has_a_mark && !opens_as_a_move;
}

/// Whether its words, if it has any, send something from one peg to another. Prose can name two
/// pegs too, as "A and B are in use" does.
bool is_plain(const record& move) {
  if (!move.has_words || move.is_group || move.arrow_at != reading::nowhere) return true;
  return move.says(role::to) || move.says(role::from);
}

/// How many of a move's values are in its lead-in, as the 2 is in "Answer for 2: A->B".
int values_in_lead_in(const record& move) {
  const int first_own = std::min(move.from, move.to);
  int values = 0;
  for (int place = 1; place <= first_own && move.values[place - 1].called == role::none; ++place) {
    if (move.mark_at[place]) values = place;
  }
  return values;
}

form form_of(const record& move) {
  const char first_letter = is_plain(move) ? '\0' : reading::lower_case(move.first_word.bytes[0]);
  return {move.size - values_in_lead_in(move), move.values[move.from].name == 0, first_letter};
}

unsigned brief_peg(const reading::value& peg) {
  const std::uint64_t number = peg.name != 0 ? static_cast<std::uint64_t>(peg.name) : peg.number;
  return static_cast<unsigned>(std::min<std::uint64_t>(number, ct::max_pegs));
}

/// What is kept of the last move, to compare the records after it with.
struct last_move {
  stretch place;
  std::uint64_t line;
  reading::value from;
  reading::value to;
  int size;
  bool is_group;
  bool has_arrow;
  bool has_words;
  bool says_step;
  bool is_plain;

  static last_move of(const record& move, stretch its_place, std::uint64_t its_last_line) {
    return {.place = its_place,
            .line = its_last_line,
            .from = move.values[move.from],
            .to = move.values[move.to],
            .size = move.size,
            .is_group = move.is_group,
            .has_arrow = move.arrow_at != reading::nowhere,
            .has_words = move.has_words,
            .says_step = move.says(role::step),
            .is_plain = program::is_plain(move)};
  }

  [[nodiscard]] bool has_the_pegs_of(const record& r) const {
    if (!r.is_move) return false;
    // Two bare numbers under a move are more likely part of a picture.
    if (!r.is_group && !reading::is_directed(r) && r.values[r.to].is_number != to.is_number)
      return false;
    return may_be_one_peg(from, r.values[r.from]) && may_be_one_peg(to, r.values[r.to]);
  }
  [[nodiscard]] bool has_the_style_of(const record& r) const {
    const bool has_its_signs =
        is_group == r.is_group && has_arrow == (r.arrow_at != reading::nowhere);
    return has_its_signs && (has_arrow || is_group || has_words == r.has_words);
  }
};

class move_spotter {
 public:
  explicit move_spotter(manuscript& text) : text_(text) {}

  void read(stretch part) {
    reading::records records = text_.records_in(part);
    last_.reset();
    line_ = 0;
    for (record r = records.next(); !r.empty(); r = records.next()) {
      if (r.line > line_ + 1) ++passed_.empty_lines;
      const bool opens_a_line = r.line != line_;
      line_ = r.line;
      if (opens_a_line && is_in_a_table_of_counts(r)) continue;

      if (last_ && r.line == last_->line && is_an_aside(r)) {
        blank_aside(r);
      } else if (has_a_pair_of_pegs(r) && !is_prose(r)) {
        take_move(r);
      } else if (is_an_unbroken_list(r)) {
        take_row_of_pegs(r);
      } else if (last_ && r.line == last_->line) {
        trail_->moves.back().has_words_after = true;
      } else {
        ++passed_.prose;
        if (r.has_words && !reading::is_header(r)) records.assume({});  // Prose ends a table.
      }
    }
    lines_before_part_ += line_ + 1;
    ++passed_.prose;  // A known list, or the end, comes next.
  }

  std::map<form, trail> trails() && {
    // One move in another style may be a mistake. If many are, the text gives each move twice.
    const bool gives_moves_twice = repeats_ >= 2 && 3 * repeats_ > moves_;
    std::map<form, trail> found;
    for (auto& [shape, each] : trails_) {
      if (gives_moves_twice) drop_repeats(each.moves);
      if (!each.moves.empty()) found.emplace(shape, std::move(each.moves));
    }
    return found;
  }

 private:
  /// How much of each has been passed. The gap before a move is what has grown since the last.
  struct tally {
    std::size_t empty_lines = 0;
    std::size_t prose = 0;
    std::size_t moves = 0;
  };

  struct growing_trail {
    trail moves{};
    tally passed{};  // At its last move.
    std::uint64_t step = 0;
    std::uint64_t line = 0;
    offset end = 0;
  };

  /// The rows under "| Disks | Moves |" are no moves.
  bool is_in_a_table_of_counts(const record& r) {
    const bool is_a_row = reading::without_margins(r.text).starts_with('|');
    const bool heads_such_a_table = r.size < 2 && r.says(role::disks) && !reading::is_header(r);
    in_a_table_of_counts_ = is_a_row && (in_a_table_of_counts_ || heads_such_a_table);
    if (in_a_table_of_counts_) ++passed_.prose;
    return in_a_table_of_counts_;
  }

  /// Whether a record after a move on its line only repeats that move, or shows what it leads to.
  [[nodiscard]] bool is_an_aside(const record& r) const {
    if (r.is_group && last_->is_group) return false;
    if (r.is_move && last_->has_the_style_of(r) && r.size == last_->size) return false;
    const bool is_in_another_style = r.is_group != last_->is_group || r.size != last_->size;
    if (is_in_another_style && last_->has_the_pegs_of(r)) return true;
    // With no term it is "[]", or an arrow that led to a position.
    if (r.terms == 0) return r.is_group || last_->is_group;
    if (r.size == 0 || r.says(role::retraction) || r.arrow_at != reading::nowhere) return false;
    const bool is_directed = reading::is_directed(r);
    // After a move in brackets, words explain it, unless they are another whole move.
    if (last_->is_group && r.has_words) return !r.is_move || !is_directed;
    if (last_->is_group) return is_prose(r);
    return r.is_group && !is_directed && (is_a_pile(r) || !r.is_move);
  }

  void blank_aside(const record& r) {
    text_.blank_with_signs(text_.place_of(r.text));
    trail_->moves.back().has_words_after = true;
  }

  /// Whether the last move was a heading for this one, as "**Step 2: A to C**" is over "4. A to C".
  [[nodiscard]] bool is_introduced(const record& r) const {
    if (!is_just_above(r) || last_->line == r.line || !last_->has_the_pegs_of(r)) return false;
    const std::string_view above = line_of(last_->place);
    const std::string_view below = line_of(text_.place_of(r.text));
    if (stands_out(above) != stands_out(below)) return stands_out(above);
    if (r.step_number == trail_->step + 1 && r.step_number > 1) return false;
    const bool is_indented = above.find_first_not_of(" \t") < below.find_first_not_of(" \t");
    return is_indented || (last_->says_step && !r.says(role::step) && r.step_number != 0);
  }

  /// Whether nothing but an empty line stands between the last move and this one.
  [[nodiscard]] bool is_just_above(const record& r) const {
    return last_ && r.line <= last_->line + 2 && passed_.prose == trail_->passed.prose;
  }

  [[nodiscard]] std::string_view line_of(stretch place) const {
    return text_[{text_.start_of_line(place.begin), text_.end_of_line(place.end)}];
  }

  void drop_heading() {
    text_.blank(last_->place);
    trail_->moves.pop_back();
    trail_->step = 0;
    --moves_;
    ++passed_.prose;
  }

  void take_move(const record& r) {
    if (is_introduced(r)) {
      drop_heading();
      last_.reset();
    }
    const bool follows_a_plain_move = is_just_above(r) && last_->is_plain;
    const bool repeats = follows_a_plain_move && is_plain(r) && last_->has_the_pegs_of(r) &&
                         !last_->has_the_style_of(r);
    const stretch place = text_.place_of(r.text);
    trail_ = &trails_[form_of(r)];
    const std::uint64_t step = r.size == 4 ? r.values[0].number : r.step_number;
    const bool counts_on = step > 1 && step == trail_->step + 1;
    const std::uint64_t lines = counts_on ? 1 : lines_before_part_ + r.line - trail_->line;

    sighting seen = in_brief(r);
    seen.lines_before = std::min<std::uint64_t>(lines, sighting::most_lines) & sighting::most_lines;
    seen.before = counts_on ? gap::none : gap_before(r);
    seen.repeats_in_another_style = repeats;
    trail_->moves.push_back(seen);

    ++moves_;
    ++passed_.moves;
    if (repeats) ++repeats_;
    trail_->passed = passed_;
    if (step != 0) trail_->step = step;
    trail_->end = place.end;
    if (r.is_group) line_ += line_at(r.text, r.text.size()) - 1;
    trail_->line = lines_before_part_ + line_;
    last_ = last_move::of(r, place, line_);
  }

  /// The masks only tell the compiler that each number fits.
  [[nodiscard]] sighting in_brief(const record& move) const {
    const auto words = static_cast<unsigned>(move.phrase.unusual_words);
    sighting seen{};
    seen.begin = text_.place_of(move.text).begin & 0xFFFFFFFU;
    seen.from = brief_peg(move.values[move.from]) & 0xFFU;
    seen.to = brief_peg(move.values[move.to]) & 0xFFU;
    seen.unusual_words = std::min(words, sighting::most_words) & sighting::most_words;
    seen.initial = move.first_word[0] & 0x1FU;
    seen.is_numbered = move.step_number != 0;
    seen.names_its_disk = move.calls(role::disk);
    seen.could_be_the_task = !seen.names_its_disk && text_.sorter().states_the_task(move);
    seen.has_a_lead_in = has_a_lead_in(move);
    seen.has_words_after = ends_in_words(move);
    return seen;
  }

  /// As "1 3, 1 2, 3 2" is. The rows of a table or a picture are not.
  [[nodiscard]] bool is_an_unbroken_list(const record& r) const {
    return text_.sorter().is_a_row_of_pegs(r) && !reading::is_directed(r) && !has_any(r, "|[");
  }

  /// Several moves without anything to part them cannot be read, but are a list all the same.
  void take_row_of_pegs(const record& r) {
    sighting row{};
    row.begin = text_.place_of(r.text).begin & 0xFFFFFFFU;
    row.before = gap::restart;
    trails_[{.values = record::room}].moves.push_back(row);
    ++passed_.prose;
  }

  /// Whether a worded move's record goes on after its pegs, as "A to B would be bad" does.
  static bool ends_in_words(const record& r) {
    const std::size_t last = r.text.find_last_not_of(" .*`");
    const reading::excerpt bytes = reading::excerpt::of(r.text);
    return reading::is_latin(bytes[last]) && reading::is_latin(bytes[last - 1]);
  }

  [[nodiscard]] gap gap_before(const record& move) const {
    const tally& then = trail_->passed;
    const bool has_words_between = passed_.prose != then.prose || passed_.moves != then.moves;
    if (!has_a_lead_in(move) && !has_words_between && passed_.empty_lines == then.empty_lines)
      return gap::none;

    constexpr offset near_a_move = 300;
    const offset end = text_.place_of(move.text).end;
    const offset begin = std::max(trail_->end, end - std::min(end, near_a_move));
    if (!has_a_lead_in(move) && !has_words_between)
      return has_a_rule(text_[{begin, end}]) ? gap::prose : gap::empty_lines;
    return announces_a_new_list(text_[{begin, end}]) ? gap::restart : gap::prose;
  }

  void drop_repeats(trail& moves) {
    for (const sighting& each : moves) {
      if (!each.repeats_in_another_style) continue;
      const record r = text_.record_at(each.begin);
      text_.blank(text_.place_of(r.text));
    }
    std::erase_if(moves, [](const sighting& each) { return each.repeats_in_another_style; });
  }

  manuscript& text_;
  std::map<form, growing_trail> trails_;
  growing_trail* trail_ = nullptr;  // The one with the last move.
  std::optional<last_move> last_;
  std::uint64_t line_ = 0;  // In the part that is being read.
  std::uint64_t lines_before_part_ = 0;
  tally passed_;
  std::size_t moves_ = 0;
  std::size_t repeats_ = 0;
  bool in_a_table_of_counts_ = false;
};

}  // namespace

std::map<form, trail> sight_moves(manuscript& text, stretch part,
                                  std::span<const found_list> known) {
  move_spotter spotter(text);
  for (const found_list& list : known) {
    spotter.read({part.begin, list.place.begin});
    part.begin = list.place.end;
  }
  spotter.read(part);
  return std::move(spotter).trails();
}

}  // namespace program
