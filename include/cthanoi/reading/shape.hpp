// Inferring a pattern, first step: the words and values that repeat, as yet with no roles.
#pragma once

#include <cstddef>

#include "characters.hpp"
#include "excerpt.hpp"
#include "lexer.hpp"
#include "lexicon.hpp"
#include "maybe.hpp"
#include "pattern.hpp"
#include "token.hpp"

namespace cthanoi::detail::reading {

/// Some tokens of a line, in which a shape is sought. It slides along a line that is longer.
class window {
 public:
  static constexpr std::size_t longest_shape = 32;

  constexpr explicit window(const lexer& line) : rest_(line), begin_(line.gap_begin) { fill(); }

  /// The first stretch that the next one repeats, or else the whole line.
  constexpr maybe<pattern> shape() {
    for (int slides = 0; slides < most_slides; ++slides) {
      const std::size_t starts = has_ended_ ? size_ : longest_shape;
      for (std::size_t first = 0; first < starts && values_ >= 4; ++first) {
        for (std::size_t size = 2; size <= longest_shape && first + 2 * size <= size_; ++size) {
          if (repeats(first, size) && can_be_a_move(first, size)) return shape_of(first, size);
        }
      }
      if (has_ended_) break;
      slide();
    }
    if (has_slid_ || size_ > pattern::most_parts || values_ < 2) return {};
    return shape_of(0, size_);
  }

 private:
  static constexpr int most_slides = 32;  // So a prompt may have a thousand words.
  static constexpr std::size_t room = 3 * longest_shape;

  constexpr void fill() {
    for (; size_ < room; ++size_) {
      tokens_[size_] = rest_.next();
      has_ended_ = tokens_[size_].ends_a_line();
      if (has_ended_) return;
      if (tokens_[size_].may_stand_for_a_value()) ++values_;
    }
  }

  constexpr void slide() {
    begin_ = tokens_[longest_shape - 1].end;
    size_ -= longest_shape;
    values_ = 0;
    for (std::size_t k = 0; k < size_; ++k) {
      tokens_[k] = tokens_[k + longest_shape];
      if (tokens_[k].may_stand_for_a_value()) ++values_;
    }
    has_slid_ = true;
    fill();
  }

  [[nodiscard]] constexpr excerpt gap_before(std::size_t k) const {
    return rest_.text.between(k == 0 ? begin_ : tokens_[k - 1].end, tokens_[k].begin);
  }

  /// The first punctuation before a token. The shaft of an arrow is none.
  [[nodiscard]] constexpr unsigned punctuation_before(std::size_t k) const {
    return gap_before(k).first_of(spelt(",;:.|()[]{}"));
  }

  [[nodiscard]] constexpr bool are_alike(const token& one, const token& other) const {
    if (one.kind != other.kind) return false;
    const bool is_spelt = one.kind == symbol::word || one.kind == symbol::sign;
    return !is_spelt || rest_.spelling_of(one) == rest_.spelling_of(other);
  }

  /// The punctuation must repeat too. That keeps a prompt out of the shape, as in "n: A->B A->C".
  [[nodiscard]] constexpr bool repeats(std::size_t first, std::size_t size) const {
    for (std::size_t k = first; k < first + size; ++k) {
      if (!are_alike(tokens_[k], tokens_[k + size])) return false;
      if (k > first && punctuation_before(k) != punctuation_before(k + size)) return false;
    }
    return true;
  }

  [[nodiscard]] constexpr bool can_be_a_move(std::size_t first, std::size_t size) const {
    std::size_t values = 0;
    std::size_t numbers = 0;
    for (std::size_t k = first; k < first + size; ++k) {
      if (tokens_[k].may_stand_for_a_value()) ++values;
      if (tokens_[k].kind == symbol::number) ++numbers;
    }
    // Only punctuation can tell where bare numbers divide: "1 1 1 2" may be one move.
    const std::size_t last = first + size - 1;
    if (numbers == size && punctuation_before(last + 1) == punctuation_before(last)) return false;

    const bool lacks_a_peg = is_an_arrow(tokens_[first].kind) || is_an_arrow(tokens_[last].kind) ||
                             meaning_of(rest_.spelling_of(tokens_[last])) == meaning::target;
    return values >= 2 && !lacks_a_peg && !ends_inside_its_bracket(first, last);
  }

  /// As "2],[0" does, in "[2],[0,2]".
  [[nodiscard]] constexpr bool ends_inside_its_bracket(std::size_t first, std::size_t last) const {
    bool is_open = false;
    for (std::size_t k = first + 1; k <= last; ++k) {
      if (up_to_first_closing(gap_before(k)).size > 0) is_open = false;
      if (from_last_opening(gap_before(k)).size > 0) is_open = true;
    }
    return is_open && up_to_first_closing(gap_before(last + 1)).size == 0;
  }

  [[nodiscard]] constexpr pattern shape_of(std::size_t first, std::size_t size) const {
    // Brackets belong to the shape only if they open in it and close behind it.
    const excerpt opening = from_last_opening(gap_before(first));
    const excerpt closing = up_to_first_closing(gap_before(first + size));
    const excerpt inside = rest_.text.between(tokens_[first].begin, tokens_[first + size].begin);
    const bool is_enclosed =
        opening.size > 0 && (closing.size > 0 || inside.has_any_of(spelt(")]}")));
    const bool is_a_group =
        closing.size > 0 && (opening.size > 0 || inside.has_any_of(spelt("([{")));

    pattern made;
    for (std::size_t k = first; k < first + size; ++k) {
      const token& each = tokens_[k];
      const excerpt gap = k > first ? gap_before(k) : is_enclosed ? opening : excerpt{};
      const part::kind is = each.may_stand_for_a_value() ? part::kind::value : part::kind::literal;
      made.add({is, each.kind, role::none, rest_.spelling_of(each), gap});
    }
    made.add({.gap = is_a_group ? closing : excerpt{}});
    return made;
  }

  static constexpr excerpt from_last_opening(excerpt gap) {
    excerpt found;
    for (token each = token_at(gap, 0); each.kind != symbol::end; each = token_at(gap, each.end)) {
      if (each.kind == symbol::opening) found = gap.between(each.begin, gap.size);
    }
    return found;
  }

  static constexpr excerpt up_to_first_closing(excerpt gap) {
    for (token each = token_at(gap, 0); each.kind != symbol::end; each = token_at(gap, each.end)) {
      if (each.kind == symbol::closing) return gap.between(0, each.end);
    }
    return {};
  }

  lexer rest_;
  std::size_t begin_;     // Of the gap before the first token.
  token tokens_[room]{};  // If the line has ended, its end follows the last of them.
  std::size_t size_ = 0;
  std::size_t values_ = 0;
  bool has_ended_ = false;
  bool has_slid_ = false;
};

}  // namespace cthanoi::detail::reading
