// Reading moves, last of three stages: from records to moves, which are replayed as they come.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../checking/replay.hpp"
#include "../checking/source.hpp"
#include "../checking/verdict.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "records.hpp"
#include "tokens.hpp"

namespace cthanoi {

/// A text whose pegs have the user's own names. It is a `list_of_moves`, and makes no copies.
struct labelled_text {
  std::string_view text;
  peg_labels labels;
};

namespace detail {

class reader {
 public:
  constexpr reader(std::string_view text, int disks, int pegs, peg_labels names = {})
      : disks_(static_cast<std::uint64_t>(disks)),
        pegs_(static_cast<std::uint64_t>(pegs)),
        rest_(tokens(text, pegs, names)) {
    for (const std::string_view name : names) {
      numeric_labels_ = numeric_labels_ || tokens(name, pegs, names).next().value.is_number;
    }
    skip_preamble();
    survey();
  }

  constexpr verdict judge(replay& run) {
    // JSON triples as we write them count pegs from 0, even when no move touches that peg.
    if (counts_pegs() && first_peg_ == 1 && first_.size == 3 && first_.text.starts_with('[')) {
      first_peg_ = 0;
      if (replay trial = run; !play(trial)) first_peg_ = 1;
    }
    verdict result = play(run);
    if (counts_pegs()) result.detail.first_peg_number = std::optional(static_cast<int>(first_peg_));
    return result;
  }

 private:
  [[nodiscard]] constexpr bool counts_pegs() const {
    return is_move(first_) && is_counted(first_.from());
  }

  constexpr verdict play(replay& run) const {
    records rest = rest_;
    record count_below;
    for (record next = first_; !next.empty(); next = rest.next()) {
      if (!count_below.empty()) return unreadable(run, count_below, "a number stands alone");
      if (is_lone_integer(next)) {  // A last line such as "Solved for 3 disks" counts no moves.
        if (!next.is_heading || !records(rest).next().empty()) count_below = next;
        continue;
      }
      if (!next.flaw.empty()) return unreadable(run, next, next.flaw);
      if (!is_move(next)) {
        return unreadable(
            run, next,
            "a move is two pegs, or a disk and two pegs, with no other letter or number");
      }
      if (next.size != first_.size || is_counted(next.from()) != is_counted(first_.from())) {
        return unreadable(run, next,
                          "this move and the first differ in their number or kind of values");
      }
      const stated_move move = move_of(next);
      if (!run.play(&move, &move + 1)) return blame(run.result(), next);
    }
    return against_count(against_count(run.result(), count_above_), count_below);
  }

  /// Whether a value, taken as a peg, is a number that counts the pegs rather than a label.
  [[nodiscard]] constexpr bool is_counted(const value& which) const noexcept {
    return which.label < 0 && !numeric_labels_;
  }

  static constexpr bool is_lone_integer(const record& r) noexcept {
    return r.size == 1 && r.values[0].is_number && r.flaw.empty() && !r.has_arrow;
  }

  [[nodiscard]] constexpr bool is_move(const record& r) const {
    return r.flaw.empty() && r.size >= 2 && r.size <= record::most_values &&
           is_counted(r.from()) == is_counted(r.to()) && (r.size < 3 || r.values[0].is_number) &&
           (r.size < 4 || r.values[1].is_number);
  }

  /// A title has words, is unlike the record below it, and is a heading or no move that the puzzle
  /// could have. A spoilt first move is worded like the second or as a move, so it is not skipped.
  [[nodiscard]] constexpr bool is_title(const record& r, const record& below) const {
    if (r.first_word.empty()) return false;
    if (same_word(r.first_word, below.first_word) && r.is_heading == below.is_heading) return false;
    if (!is_move(r)) {
      const bool is_count = is_lone_integer(r) && r.speaks_of_moves;
      return r.is_heading || !(below.empty() || r.has_arrow || is_count);
    }
    if (below.empty()) return false;
    const std::uint64_t disk = r.size > 2 ? r.values[r.size - 3].number : disks_;
    if (r.has_arrow || r.says_from || !r.from().is_number) return r.is_heading && disk == disks_;
    return r.is_heading || disk > disks_ || r.from().number > pegs_ || r.to().number > pegs_;
  }

  constexpr void skip_preamble() {
    for (first_ = rest_.next(); !first_.empty(); first_ = rest_.next()) {
      if (is_title(first_, records(rest_).next())) continue;
      if (!is_lone_integer(first_) || !count_above_.empty()) return;
      count_above_ = first_;
    }
  }

  /// Looks ahead for what one record cannot tell. Pegs count from 0 if any is 0. The first of three
  /// values is a step, not a disk, if it counts up for more moves than there are disks.
  constexpr void survey() {
    bool counting = first_.size == 3 && first_.values[0].number <= 1;
    bool seeking_zero = counts_pegs();
    records rest = rest_;
    std::uint64_t seen = 0;
    for (record r = first_; (counting || seeking_zero) && is_move(r); r = rest.next()) {
      counting = counting && r.values[0].number == first_.values[0].number + seen;
      if (counting && ++seen > disks_ && seen > 1) numbered_ = true, counting = false;
      if (is_counted(r.from()) && (r.from().number == 0 || r.to().number == 0)) {
        first_peg_ = 0, seeking_zero = false;
      }
    }
  }

  /// A disk or peg that is out of range becomes one that no puzzle has.
  [[nodiscard]] constexpr stated_move move_of(const record& r) const {
    const auto peg_of = [&](const value& v) {
      const auto index =
          is_counted(v) ? v.number - first_peg_ : static_cast<std::uint64_t>(v.label);
      return static_cast<peg>(index < pegs_ ? index : max_pegs);
    };
    const bool has_disk = r.size > (numbered_ ? 3 : 2);
    const std::uint64_t disk = has_disk ? r.values[r.size - 3].number : 0;
    return {{peg_of(r.from()), peg_of(r.to())},
            has_disk,
            static_cast<std::uint16_t>(disk <= disks_ ? disk : 0)};
  }

  /// Quotes a record on one line. One that is too long is cut between two characters.
  static constexpr verdict blame(verdict result, const record& r) {
    constexpr std::string_view dots = "...";
    std::size_t size = r.text.size();
    if (size > evidence::longest_record) size = evidence::longest_record - dots.size();
    while (size > 0 && size < r.text.size() && (r.text[size] & 0xC0) == 0x80) --size;
    for (const char& c : r.text.substr(0, size)) {
      result.detail.record.append(
          {c == '\t' || static_cast<unsigned char>(c) >= ' ' ? &c : " ", 1});
    }
    if (size < r.text.size()) result.detail.record.append(dots);
    result.detail.line = r.line;
    return result;
  }

  static constexpr verdict unreadable(const replay& run, const record& r, std::string_view why) {
    return blame({fault::unreadable, run.result().moves_played, {.misreading = why}}, r);
  }

  static constexpr verdict against_count(verdict result, const record& count) {
    if (!result || count.empty() || count.values[0].number == result.moves_played) return result;
    const bool promises_more = count.values[0].number > result.moves_played;
    result.fault = promises_more ? fault::unfinished : fault::too_long;
    result.detail.misreading = "its move count says otherwise";
    return blame(result, count);
  }

  std::uint64_t disks_;
  std::uint64_t pegs_;
  records rest_;  // What follows `first_`.
  record first_;
  record count_above_;
  bool numeric_labels_ = false;
  bool numbered_ = false;
  std::uint64_t first_peg_ = 1;
};

template <>
struct source<labelled_text> {
  static constexpr verdict judge(replay& run, const labelled_text& list) {
    return reader(list.text, run.board.goal().disks(), run.board.pegs(), list.labels).judge(run);
  }
};

template <std::convertible_to<std::string_view> Text>
struct source<Text> {
  static constexpr verdict judge(replay& run, std::string_view text) {
    return source<labelled_text>::judge(run, labelled_text{text, {}});
  }
};

}  // namespace detail
}  // namespace cthanoi
