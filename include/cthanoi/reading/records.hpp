// Reading moves, second stage: from tokens to records.
//
// A record ends with its line, with an innermost bracket group, or at the head of an arrow.
#pragma once

#include <cstddef>
#include <string_view>

#include "letters.hpp"
#include "record.hpp"
#include "tokens.hpp"

namespace cthanoi::detail {

class records {
 public:
  constexpr records(std::string_view text, int pegs, peg_labels names)
      : input_(text, names), pegs_(pegs) {}

  /// The next record that has anything in it, or an empty one at the end of the text.
  constexpr record next() {
    record r;
    std::size_t begin = input_.at;
    called_ = role::none, last_ = {}, after_an_ordinal_ = false;
    for (token t = input_.next(); t.kind != symbol::end; t = input_.next()) {
      const bool goes_on = take(t, r);
      last_ = t;
      if (!goes_on && !r.empty()) break;
      if (!goes_on) begin = input_.at;
    }
    while (last_.kind >= symbol::word && input_.byte(input_.at) == '*') ++input_.at;  // **A->B**
    r.text = input_.since(begin);
    if (last_.kind == symbol::line_break)
      r.text = r.text.substr(0, r.text.find_last_not_of(" \t\r\n") + 1);
    drop_words(r, pegs_);
    if (r.is_header()) header_ = header(r);
    header_.apply_to(r);
    r.arrange();
    return r;
  }

 private:
  /// Returns whether the record goes on.
  constexpr bool take(const token& t, record& r) {
    if (t.kind >= symbol::word) return take_term(t, r);
    if (t.kind == symbol::line_break) return r.is_group;
    if (t.kind == symbol::open) return take_bracket(t, r);
    if (t.kind == symbol::close) return !r.is_group;
    if (t.kind != symbol::mark) take_arrow(t, r);
    if (t.kind == symbol::mark && called_ == role::none && r.words != 0) r.marks_at |= 1U << r.size;
    return true;
  }

  constexpr bool take_term(const token& t, record& r) {
    if (r.terms++ == 0) r.line = input_.line;
    if (t.flaw != nullptr) r.flaw = t.flaw;
    value v{t.number, t.label + 1, called_, t.kind == symbol::number, false, false};
    const bool is_letter = !v.is_number && input_.at - t.begin == 1 && t.kind != symbol::word;
    const bool opens_a_sentence = r.terms == 1 || last_.kind == symbol::mark;
    if (t.kind == symbol::word ||
        (is_letter && !read_letter(input_, pegs_, opens_a_sentence, r, v)))
      return take_word(t, r);
    if (!v.may_be_a_word) called_ = role::none;
    after_an_ordinal_ = false;
    if (v.is_number && is_step(t, v, r)) return true;
    after_an_ordinal_ = v.is_number && last_.kind == symbol::word && last_.number == word_key("no");
    if (v.called == role::disk && !v.is_number) v.called = role::none;
    r.values[r.size < record::room ? r.size++ : record::room - 1] = v;
    return r.is_group || r.arrow_at <= 0 || !ends_an_arrow(r);
  }

  /// "From" calls the next value, however far off. Other words call only the term after them, but
  /// for "disk number 3", "3rd disk" and "No. 3 disk".
  constexpr bool take_word(const token& t, record& r) {
    const role says = r.add_word(t.number);
    const bool calls_back = after_an_ordinal_ && says == role::disk;
    after_an_ordinal_ = says == role::ordinal && last_.kind == symbol::number && r.size > 0;
    if (calls_back) return r.values[r.size - 1].called = role::disk, true;
    if (says == role::filler && called_ == role::disk) return true;
    const bool is_from_to = says == role::to && last_.number == word_key("from");
    if (calls_a_value(says) ? !is_from_to : called_ != role::from)
      called_ = calls_a_value(says) ? says : role::none;
    // "left->right" is a record of its own, though it has no values.
    return !(r.size == 0 && r.arrow_at == 0 && r.terms > 1 && last_.kind == symbol::arrow &&
             t.begin == last_.begin + 1);
  }

  /// Whether the last value completes "A->C", or "A->C (disk 1)". In "1->A->C" the first does not.
  [[nodiscard]] constexpr bool ends_an_arrow(const record& r) const {
    const value &head = r.values[r.size - 1], &tail = r.values[r.arrow_at - 1];
    if (r.arrow_at != r.size - 1) return r.arrow_at == r.size - 2 && head.called == role::disk;
    if (tail.called == role::disk || tail.is_number != head.is_number) return false;
    if (r.says(role::disk) || (r.size > 2 && !r.has_mark_at(r.size - 2)) ||
        input_.byte(input_.at) == '\n')
      return true;
    tokens ahead = input_;
    token word = ahead.next();
    if (word.kind == symbol::open || word.kind == symbol::mark) word = ahead.next();
    return word.kind != symbol::word || role_of(word.number) != role::disk ||
           ahead.next().kind != symbol::number;
  }

  /// Whether a number is marked as the step: "3.", "3)", "#3", "Step 3", "Move 3:".
  [[nodiscard]] constexpr bool is_step(const token& t, const value& v, const record& r) const {
    if (v.called != role::none || r.size > 1) return v.called == role::step;
    const unsigned after = input_.byte(input_.at);
    const bool is_listed = after == '.' || after == ')' || input_.byte(t.begin - 1) == '#';
    if (last_.kind == symbol::mark && r.words != 0)  // After a lead-in.
      return is_listed && !r.is_group && (after == ' ' || input_.byte(input_.at + 1) == ' ');
    return r.size == 0 &&
           (r.words == 0 ? is_listed : after == ':' && last_.number == word_key("move"));
  }

  /// A bare angle bracket is an arrow only after a value. Where there is no value, an arrow with
  /// words on just one side is an ornament.
  constexpr void take_arrow(const token& t, record& r) const {
    const unsigned shaft = input_.byte(t.kind == symbol::arrow ? t.begin - 1 : t.begin + 1);
    const bool is_bare = shaft != '-' && shaft != '=' && input_.at - t.begin == 1;
    if (is_bare && (r.size == 0 || last_.kind < symbol::letter)) return;
    if (r.size == 0 && (r.terms > 0) != (tokens(input_).next().kind >= symbol::word)) return;
    r.arrow_at = r.size, r.points_left = t.kind == symbol::back_arrow;
    if (r.empty()) r.line = input_.line;
  }

  /// A bracket opens a group if it holds one move, or is an element of a list. One that holds more
  /// is a list, and ends the record. Any other is punctuation.
  constexpr bool take_bracket(const token& t, record& r) {
    tokens ahead = input_;
    int values = 0, arrows = 0;
    for (symbol next = ahead.next().kind; next != symbol::close; next = ahead.next().kind) {
      values += next > symbol::letter || (next == symbol::letter && !input_.labelled()) ? 1 : 0;
      arrows += next == symbol::arrow || next == symbol::back_arrow ? 1 : 0;
      if (next == symbol::open || next == symbol::end || values > 4 || arrows > 1) return false;
    }
    if (values > 1 && r.size > 1) return input_.at = t.begin, false;  // It begins the next record.
    const std::string_view group = ahead.since(t.begin);
    const unsigned after = ahead.byte(ahead.at);
    r.is_group =
        values > 1 || (r.terms == 0 && (after == ',' || after == ']' || group.size() == 2 ||
                                        group.find(',') != group.npos));
    if (r.is_group && r.empty()) r.line = input_.line;
    return true;
  }

  /// The columns that a header names.
  class header {
   public:
    constexpr header() = default;
    constexpr explicit header(const record& r) : columns_(r.order) {
      int known = 0;
      for (unsigned rest = columns_; rest != 0; rest /= 8) ++known;
      const char first = r.text[r.text.find_first_not_of(" \t|\"\xEF\xBB\xBF")];
      is_unclear_ = r.terms > known && tokens::is_latin(static_cast<unsigned char>(first)) &&
                    role_of(r.first_word) != role::none;
    }

    /// Calls the values of a bare row, from the right.
    constexpr void apply_to(record& row) const {
      if (columns_ == 0 || row.size < 2 || row.arrow_at >= 0 || row.says(role::from) ||
          row.says(role::to))
        return;
      int i = row.size;
      for (unsigned rest = columns_; rest != 0 && i > 0; rest /= 8) {
        const auto column = static_cast<role>(rest % 8);
        if (row.values[--i].called == role::none) row.values[i].called = column;
        row.note(column);
      }
      if (i > 0 && is_unclear_) row.flaw = "its header does not say which column is which";
    }

   private:
    unsigned columns_ = 0;
    bool is_unclear_ = false;  // It has other columns, and they are not the first.
  };

  tokens input_;
  int pegs_;
  header header_{};
  token last_{};
  role called_ = role::none;  // What the words so far call the next value.
  bool after_an_ordinal_ = false;
};

}  // namespace cthanoi::detail
