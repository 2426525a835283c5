#include "brackets.hpp"

#include <bitset>
#include <cstdint>
#include <optional>
#include <string_view>

namespace program {
namespace {

using reading::token;

/// The numbers of a position are disks, so none is repeated.
class disks_seen {
 public:
  void add(const token& t) {
    const bool is_new = t.kind == symbol::number && t.number < seen_.size() && !seen_[t.number];
    if (is_new) seen_.set(t.number);
    all_differ_ = all_differ_ && is_new;
  }
  [[nodiscard]] bool all_differ() const { return all_differ_; }

 private:
  std::bitset<ct::max_disks + 1> seen_;
  bool all_differ_ = true;
};

token next_on_any_line(reading::lexer& tokens) {
  token next = tokens.next();
  while (next.kind == symbol::line_break) next = tokens.next();
  return next;
}

class bracket_sorter {
 public:
  bracket_sorter(manuscript& text, stretch part) : text_(text), tokens_(text.tokens_in(part)) {}

  std::vector<found_list> lists() && {
    for (token t = tokens_.next(); t.kind != symbol::end; t = tokens_.next()) {
      if (t.kind == symbol::open && !take_nested_groups(t) && !take_piles(t)) take_named_pile(t);
      if (reading::may_be_a_value(t.kind)) ++values_on_line_;
      if (t.kind == symbol::line_break) values_on_line_ = 0;
      if (t.kind == symbol::mark || (t.kind == symbol::arrow && points_at_a_bracket())) continue;
      before_name_ = name_;
      name_ = t;
    }
    return std::move(lists_);
  }

 private:
  /// What a bracket that holds other brackets has in them.
  struct census {
    found_list list{.is = clarity::bracketed};
    std::uint32_t other_groups = 0;  // Those with too few or too many values for a move.
    disks_seen disks{};
  };

  /// Returns whether another bracket opens straight after this one. If so, it reads to its end.
  bool take_nested_groups(const token& open) {
    reading::lexer ahead = tokens_;
    ahead.drops_comments = open.begin >= ahead.comment_end;
    if (reading::lexer probe = ahead; next_on_any_line(probe).kind != symbol::open) return false;

    census found = count_groups(ahead);
    found.list.place.begin = static_cast<offset>(open.begin);
    found.list.with_neighbours = found.list.place;
    ahead.drops_comments = false;
    tokens_ = ahead;

    const std::uint32_t groups = found.list.moves + found.other_groups;
    const bool has_a_group_a_peg = groups == static_cast<std::uint32_t>(text_.start().pegs());
    const bool is_mostly_moves = found.list.moves > 0 && found.list.moves >= found.other_groups;
    if (found.disks.all_differ() && has_a_group_a_peg) {
      text_.blank_with_signs(found.list.place);
    } else if (is_mostly_moves) {
      lists_.push_back(found.list);
    }
    return true;
  }

  /// Reads to the bracket that closes the list. If that is missing, a fence or the text ends it.
  static census count_groups(reading::lexer& ahead) {
    census found;
    std::size_t depth = 1;
    std::size_t values = 0;
    std::size_t group = 0;  // Where the innermost bracket opened, or 0 once it has closed.
    while (depth > 0) {
      const token t = ahead.next();
      if (t.kind == symbol::end || (t.kind == symbol::line_break && is_at_a_fence(ahead))) break;
      found.list.place.end = static_cast<offset>(t.end);
      if (t.kind == symbol::open) {
        ++depth;
        values = 0;
        group = t.begin;
      } else if (t.kind == symbol::close) {
        --depth;
        if (group != 0) count_group(found, static_cast<offset>(group), values);
        group = 0;
      } else if (reading::may_be_a_value(t.kind)) {
        ++values;
        found.disks.add(t);
      }
    }
    return found;
  }

  static void count_group(census& found, offset begin, std::size_t values) {
    if (values < 2 || values > 4) {
      ++found.other_groups;
      return;
    }
    if (++found.list.moves <= 2) found.list.second_move = begin;
    found.list.last_move = begin;
  }

  static bool is_at_a_fence(const reading::lexer& ahead) {
    std::size_t at = ahead.at;
    while (ahead.text[at] == ' ') ++at;
    return ahead.text.has_at(at, reading::spelt("```")) ||
           ahead.text.has_at(at, reading::spelt("~~~"));
  }

  /// Blanks "[3, 2] [] [1]": a pile for each peg, with every disk once. Returns whether it did.
  bool take_piles(const token& open) {
    reading::lexer ahead = tokens_;
    disks_seen disks;
    int total = 0;
    int empty_piles = 0;
    for (int peg = 0; peg < text_.start().pegs(); ++peg) {
      const token bracket = peg == 0 ? open : ahead.next();
      if (ahead.text[bracket.begin] != '[') return false;
      const std::optional<int> size = size_of_pile(ahead, disks);
      if (!size) return false;
      total += *size;
      empty_piles += *size == 0 ? 1 : 0;
    }
    // "[1] [2] [3]" could be a disk and two pegs, unless those have been given.
    const bool could_be_a_move = total == 3 && empty_piles == 0 && values_on_line_ < 2;
    if (total != text_.sorter().disks() || could_be_a_move) return false;
    text_.blank_with_signs({offset_of(open.begin), offset_of(ahead.at)});
    tokens_ = ahead;
    return true;
  }

  /// Just after an opening bracket: reads to its end, if it holds only disks that were not seen.
  static std::optional<int> size_of_pile(reading::lexer& ahead, disks_seen& disks) {
    int size = 0;
    for (token t = ahead.next(); t.kind != symbol::close; t = ahead.next(), ++size) {
      disks.add(t);
      if (!disks.all_differ()) return std::nullopt;
    }
    return size;
  }

  /// Blanks "A: [3, 2]" or "peg 0 = []". In "to C: [3, 2]" the name belongs to a move, and stays.
  void take_named_pile(const token& open) {
    if (tokens_.text[open.begin] != '[' || !names_a_peg()) return;
    reading::lexer ahead = tokens_;
    disks_seen disks;
    const std::optional<int> size = size_of_pile(ahead, disks);
    if (!size) return;

    const std::string_view link = text_[{offset_of(name_.end), offset_of(open.begin)}];
    const bool is_assigned =
        link.find_first_of(name_.kind == symbol::letter ? ":=>" : ":=") != link.npos;
    if (!is_assigned && *size == 1) return;  // It could be the disk in "A [1] -> B".
    if (is_a_target() && !is_in_order({offset_of(open.end), offset_of(ahead.at - 1)})) return;

    const token& first =
        is_a_target() ? open : (is_a_peg_word(before_name_) ? before_name_ : name_);
    text_.blank_with_signs({offset_of(first.begin), offset_of(ahead.at)});
    tokens_ = ahead;
  }

  [[nodiscard]] bool points_at_a_bracket() const {
    return name_.kind == symbol::letter && tokens_.text.has_at(tokens_.at, reading::spelt(" ["));
  }

  [[nodiscard]] bool names_a_peg() const {
    if (name_.kind == symbol::letter || name_.label != 0) return true;
    return name_.kind == symbol::number && is_a_peg_word(before_name_);
  }

  [[nodiscard]] bool is_a_peg_word(const token& t) const {
    const reading::excerpt word = tokens_.spelling_of(t);
    return word == reading::spelt("peg") || word == reading::spelt("rod") ||
           word == reading::spelt("pole") || word == reading::spelt("tower");
  }

  /// Whether the name ends a move. Only "to", an arrow or another peg can stand before such a name,
  /// with nothing between but a word such as "peg".
  [[nodiscard]] bool is_a_target() const {
    std::size_t at = is_a_peg_word(before_name_) ? before_name_.begin : name_.begin;
    const reading::excerpt& bytes = tokens_.text;
    constexpr int widest = 6;  // As in "to **C". Piles that were blanked may leave far more spaces.
    for (int signs = 0; signs < widest && (bytes[at - 1] == ' ' || bytes[at - 1] == '*'); ++signs)
      --at;
    const bool follows_to = bytes.has_at(at - 2, reading::spelt("to"));
    const bool follows_a_peg = before_name_.kind == symbol::letter && before_name_.end == at;
    return follows_to || follows_a_peg || reading::is_arrow(before_name_.kind);
  }

  /// Whether numbers fall from each to the next, as a pile's do from its foot. After a move, others
  /// are more likely the same move again, as in "to peg 2: [1, 0, 2]".
  [[nodiscard]] bool is_in_order(stretch numbers) const {
    reading::lexer ahead = text_.tokens_in(numbers);
    std::uint64_t below = reading::out_of_range;
    for (token t = ahead.next(); t.kind != symbol::end; t = ahead.next()) {
      if (t.number >= below || t.number == 0) return false;
      below = t.number;
    }
    return true;
  }

  static offset offset_of(std::size_t at) { return static_cast<offset>(at); }

  manuscript& text_;
  reading::lexer tokens_;
  token name_{};  // The last two tokens, other than marks.
  token before_name_{};
  std::size_t values_on_line_ = 0;
  std::vector<found_list> lists_;
};

}  // namespace

std::vector<found_list> sort_out_brackets(manuscript& text, stretch part) {
  const auto has = [&](char bracket) { return text[part].find(bracket) != std::string_view::npos; };
  if (!has('[') && !has('(') && !has('{')) return {};  // This is far quicker than reading tokens.
  return bracket_sorter(text, part).lists();
}

}  // namespace program
