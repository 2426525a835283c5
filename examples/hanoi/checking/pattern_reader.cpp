#include "pattern_reader.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace program {
namespace {

std::size_t after_all_of(std::string_view text, std::size_t at, std::string_view characters) {
  return std::min(text.find_first_not_of(characters, at), text.size());
}

bool is_a_row_of_numbers(std::string_view line) {
  const auto digit = [](unsigned char c) { return reading::is_digit(c); };
  const auto letter = [](unsigned char c) { return reading::is_latin(c); };
  return std::ranges::count_if(line, digit) > 1 && std::ranges::none_of(line, letter) &&
         line.find_first_of(" ,") != std::string_view::npos;
}

}  // namespace

/// Finds the move that is furthest below the one before it, as a draft may end there.
class widest_gap {
 public:
  void add(std::uint64_t lines, std::size_t move_begin) {
    ++gaps_;
    narrowest_ = std::min(narrowest_, lines);
    if (lines < widest_) return;
    widest_ = lines;
    end_ = move_begin;
  }

  /// Nothing, if the moves are evenly spaced.
  [[nodiscard]] std::optional<std::size_t> end() const {
    const std::uint64_t usual = gaps_ == 1 ? 2 : narrowest_;  // One gap shows no habit.
    return widest_ > usual ? std::optional(end_) : std::nullopt;
  }

 private:
  std::uint64_t gaps_ = 0;
  std::uint64_t narrowest_ = UINT64_MAX;
  std::uint64_t widest_ = 0;
  std::size_t end_ = 0;
};

/// One reading of a text, with one guess at the number of its first peg.
class pattern_reader::pass {
 public:
  pass(const pattern_reader& reader, reading::replay& so_far, std::string_view text, int first_peg)
      : matcher_(reader.matcher_),
        margins_(reader.margins_),
        text_(text),
        bytes_(reading::excerpt::of(text)),
        first_peg_(first_peg),
        disks_from_0_(reader.numbers_ == reading::disk_numbers::from_0),
        goal_(so_far.board.goal()),
        start_(so_far.board.where()),
        where_(start_),
        referee_(so_far, reader.numbers_, /*guesses_the_disk=*/false) {}

  /// Gives nothing if the guess was wrong, as a peg is 0.
  std::optional<ct::verdict> read() {
    const std::size_t mark =
        text_.starts_with(reading::byte_order_mark) ? reading::byte_order_mark.size() : 0;
    const std::size_t first = after_all_of(text_, mark, white_space);
    is_one_line_ = after_all_of(text_, bytes_.end_of_line(first), white_space) == text_.size();

    for (std::size_t at = first; at < text_.size() && !ending_;
         at = after_all_of(text_, at, white_space))
      at = read_line(at);
    if (has_peg_0_) return std::nullopt;
    if (!ending_ && !last_ && first < text_.size()) refuse("no line fits the pattern", first);

    ct::verdict found = ending_ ? *ending_ : result();
    if (counts_pegs()) found.detail.first_peg_number = first_peg_;
    return found;
  }

  /// Where a later list may begin, once the text has been read.
  [[nodiscard]] std::optional<std::size_t> possible_restart() const { return gaps_.end(); }

 private:
  [[nodiscard]] bool counts_pegs() const { return last_ && last_->by_number; }

  [[nodiscard]] std::string_view between(std::size_t begin, std::size_t end) const {
    return text_.substr(begin, end - begin);
  }

  /// Offsets come in order, so lines are counted only once.
  reading::passage passage_at(std::size_t begin, std::size_t end) {
    for (; counted_ < begin; ++counted_) line_ += bytes_.ends_a_line_at(counted_) ? 1U : 0U;
    return {between(begin, end), line_};
  }

  void refuse(std::string_view why, std::size_t begin) {
    const std::string_view quote = between(begin, bytes_.end_of_line(begin));
    if (!ending_) ending_ = referee_.refuse(why, {quote, line_at(text_, begin)});
  }

  /// Takes the moves of one line, or passes over it, and returns where it ends.
  std::size_t read_line(std::size_t begin) {
    std::size_t end = bytes_.end_of_line(begin);
    std::optional<match> next = matcher_.first_match(text_, begin, end, referee_.moves);
    // A bare pattern must start its line, as any two numbers in a sentence would fit it.
    if (next && matcher_.is_bare() && next->begin != begin) {
      const bool ends_the_line = after_all_of(text_, next->end, white_space) >= end;
      if (!last_ && ends_the_line && reading::is_latin(bytes_[begin]))
        refuse("a move may stand after other text", begin);
      next.reset();
    }
    if (!next) {
      read_other_line(begin, end);
      return end;
    }

    for (; next && !ending_; next = match_after(begin, end)) {
      take_move(*next, begin);
      begin = next->end;
      if (begin > end) end = bytes_.end_of_line(begin);  // The pattern has a line break in it.
    }
    if (begin < end && !ending_) read_rest_of_line(begin, end);
    return end;
  }

  /// The next move follows at once, or after separators. In a text of one line it may be anywhere.
  [[nodiscard]] std::optional<match> match_after(std::size_t at, std::size_t end) const {
    if (const auto at_once = matcher_.match_at(text_, at, referee_.moves)) return at_once;
    if (is_one_line_) return matcher_.first_match(text_, at, end, referee_.moves);
    const std::size_t next = after_all_of(text_, at, " \t,;");
    return next == at ? std::nullopt : matcher_.match_at(text_, next, referee_.moves);
  }

  void read_other_line(std::size_t begin, std::size_t end) {
    if (ends_cut_off(begin, end)) return;
    note_comments(begin, end);
    const std::string_view line = between(begin, end);
    if (line.starts_with("```") || line == "<answer>" || line == "</answer>") return;
    const bool may_be_a_title = matcher_.is_bare() && !last_ && !is_a_row_of_numbers(line);
    const bool is_like_the_pattern = !may_be_a_title && matcher_.is_like_a_move(line);
    if (is_like_the_pattern || margins_.could_hold_a_move(line, std::nullopt, counts_pegs()))
      refuse(last_ || is_like_the_pattern
                 ? "a line is like a move, but does not fit the pattern"
                 : "no line fits the pattern, up to one that is like a move",
             begin);
    if (last_ && !about_the_tower_ && margins_.could_sum_up(line))
      about_the_tower_ = passage_at(begin, end);
  }

  void read_rest_of_line(std::size_t begin, std::size_t end) {
    if (ends_cut_off(after_all_of(text_, begin, " \t,;"), end)) return;
    note_comments(begin, end);
    const std::string_view rest = between(begin, end);
    const bool fits_again = !matcher_.is_bare() && another_move_is_in(begin, end);
    if (fits_again || margins_.could_hold_a_move(rest, last_, counts_pegs()))
      refuse("the rest of a line could hold another move", last_->begin);
    if (margins_.takes_a_move_back(rest)) refuse("its words may take a move back", last_->begin);
  }

  [[nodiscard]] bool another_move_is_in(std::size_t begin, std::size_t end) const {
    return matcher_.first_match(text_, begin, end, referee_.moves).has_value();
  }

  /// Whether the text ends here, in the middle of a move.
  bool ends_cut_off(std::size_t begin, std::size_t end) {
    if (!last_ || end < text_.size() || begin >= end) return false;
    if (!matcher_.is_the_beginning_of_a_move(between(begin, end), referee_.moves)) return false;
    ending_ = referee_.result_if_cut_off(passage_at(begin, end));
    return true;
  }

  void note_comments(std::size_t begin, std::size_t end) {
    for (std::size_t at = std::max(begin, comment_end_); at < end;
         at = std::max(at + 1, comment_end_)) {
      if (reading::may_open_a_comment(text_[at]) || text_[at] == '<')
        comment_end_ = reading::end_of_comment(bytes_, at);
    }
  }

  void take_move(const match& move, std::size_t margin_begin) {
    if (move.by_number && first_peg_ != 0 && (move.from == 0 || move.to == 0)) {
      has_peg_0_ = true;
      return refuse("", move.begin);
    }
    if (move.is_ambiguous) return refuse("the pattern fits a move in two ways", move.begin);
    if (last_ && move.by_number != last_->by_number)
      return refuse("some pegs are letters and some are numbers", move.begin);

    const std::uint64_t line_before = line_of_last_;
    const reading::passage source = passage_at(move.begin, move.end);
    read_preamble(move, margin_begin, source.line);
    if (ending_) return;
    if (last_) gaps_.add(source.line - line_before, move.begin);
    referee_.play(written(move), source);
    last_ = move;
    line_of_last_ = source.line;
  }

  /// Looks at what stands before a move on its line.
  void read_preamble(const match& move, std::size_t begin, std::uint64_t line) {
    const std::string_view margin = between(begin, move.begin);
    note_comments(begin, move.begin);
    const bool is_commented = move.begin < comment_end_;
    if (!last_) first_is_commented_ = is_commented;
    if (is_commented != first_is_commented_)
      return refuse("a move is in a comment, and others are not", begin);

    const preamble before = last_preamble_;
    last_preamble_ = margins_.preamble_in(margin);
    if (last_preamble_.denies_it)
      return refuse("its words may deny the move or take it back", begin);
    if (margins_.could_hold_a_move(margin, move, move.by_number))
      return refuse("the start of a line could hold another move", begin);

    const reading::passage whole{between(begin, move.end), line};
    const bool is_wordier = last_ && last_preamble_.unusual_words > before.unusual_words;
    const bool may_sum_up = is_wordier && referee_.all_legal() && could_be_the_task(move);
    summary_ = may_sum_up ? std::optional(whole) : std::nullopt;
    if (!last_) first_preamble_ = {last_preamble_, could_be_the_task(move), whole};
    if (referee_.moves == 1) second_words_ = last_preamble_.unusual_words;
    if (last_preamble_.speaks_of_the_tower && !about_the_tower_) about_the_tower_ = whole;
  }

  [[nodiscard]] bool could_be_the_task(const match& move) const {
    const int largest = goal_.disks();
    if (move.disk != match::absent || largest == 0) return false;
    return peg_of(move, move.from) == start_.peg_of(largest) &&
           peg_of(move, move.to) == goal_.peg_of(largest);
  }

  [[nodiscard]] ct::peg peg_of(const match& move, std::int64_t number) const {
    const auto first = static_cast<std::uint64_t>(move.by_number ? first_peg_ : 0);
    return reading::peg_or_none(static_cast<std::uint64_t>(number), first);
  }

  /// If the pattern has no {from}, the disk is where the moves so far have left it.
  reading::written_move written(const match& move) {
    reading::written_move found{ct::peg::a, peg_of(move, move.to), move.disk != match::absent,
                                static_cast<std::uint64_t>(move.disk)};
    const std::int64_t disk = move.disk + (disks_from_0_ ? 1 : 0);
    if (move.from != match::absent) {
      found.from = peg_of(move, move.from);
    } else if (disk >= 1 && disk <= where_.disks()) {
      found.from = where_.peg_of(disk);
      if (found.to != reading::no_peg) where_.place(disk, found.to);
    }
    return found;
  }

  [[nodiscard]] ct::verdict result() const {
    constexpr std::string_view why = "a line could be a move, or speak of the whole tower";
    if (summary_) return referee_.refuse(why, *summary_);
    const ct::verdict found = referee_.result();
    if (found || found.fault == ct::fault::unreadable) return found;
    if (about_the_tower_) return referee_.refuse(why, *about_the_tower_);
    const bool may_have_a_title = referee_.moves > 1 && first_preamble_.could_be_the_task &&
                                  first_preamble_.words.unusual_words > second_words_ + 1;
    return may_have_a_title ? referee_.refuse(why, first_preamble_.source) : found;
  }

  struct first_move {
    preamble words{};
    bool could_be_the_task = false;
    reading::passage source{};
  };

  const pattern_matcher& matcher_;
  const margin_reader& margins_;
  std::string_view text_;
  reading::excerpt bytes_;
  int first_peg_;
  bool disks_from_0_;
  ct::position goal_;
  ct::position start_;
  ct::position where_;
  reading::referee referee_;

  bool is_one_line_ = false;
  std::size_t counted_ = 0;  // `line_` is the line of this offset.
  std::uint64_t line_ = 1;
  std::size_t comment_end_ = 0;
  bool first_is_commented_ = false;
  std::optional<match> last_;
  std::uint64_t line_of_last_ = 0;
  preamble last_preamble_;
  first_move first_preamble_;
  int second_words_ = 0;
  std::optional<reading::passage> summary_;          // The last move, if it may only sum up.
  std::optional<reading::passage> about_the_tower_;  // The first that may speak of many disks.
  widest_gap gaps_;
  bool has_peg_0_ = false;
  std::optional<ct::verdict> ending_;  // If the text is refused or cut off.
};

ct::verdict pattern_reader::judge(reading::replay& so_far, std::string_view text) const {
  const reading::replay start = so_far;
  std::optional<std::size_t> restart;
  // Pegs that are numbers count from 1, unless one of them turns out to be 0.
  const auto read = [&](reading::replay& game, std::string_view list) {
    std::optional<ct::verdict> found;
    for (int first_peg = 1; !found; --first_peg) {
      game = start;
      pass attempt(*this, game, list, first_peg);
      found = attempt.read();
      restart = attempt.possible_restart();
    }
    return *found;
  };

  const ct::verdict whole = read(so_far, text);
  if (whole || whole.fault == ct::fault::unreadable || !restart) return whole;
  const std::string_view later = text.substr(*restart);
  const reading::passage its_first_line{later.substr(0, later.find_first_of("\r\n")),
                                        line_at(text, *restart)};
  reading::replay trial = start;
  if (!read(trial, later)) return whole;
  return reading::unreadable(whole.moves_played, may_have_several_lists, its_first_line);
}

}  // namespace program
