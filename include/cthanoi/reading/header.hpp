// A header, such as "disk,from,to", which gives roles to the columns of the rows below it.
#pragma once

#include <cstddef>

#include "characters.hpp"
#include "excerpt.hpp"
#include "lexer.hpp"
#include "lexicon.hpp"
#include "pattern.hpp"
#include "token.hpp"

namespace cthanoi::detail::reading {

/// The role that a word gives to a value, if any.
constexpr role role_called(meaning said) noexcept {
  if (said == meaning::source) return role::source;
  if (said == meaning::target) return role::target;
  if (said == meaning::disk) return role::disk;
  return said == meaning::step ? role::step : role::none;
}

/// The cells of a line. It has none if it has a number or a label.
class header {
 public:
  constexpr header() = default;

  constexpr explicit header(lexer place) {
    const excerpt dividers = spelt(",;|\t");
    lexer end = place;
    end.pass_line();
    const bool has_dividers = place.text.between(place.at, end.at).has_any_of(dividers);

    std::size_t gap_begin = place.at;
    for (token found = place.next(); !found.ends_a_line(); found = place.next()) {
      const meaning said = meaning_of(place.spelling_of(found));
      const bool is_a_letter = found.kind == symbol::name && found.label == 0;
      if ((found.kind > symbol::word && !is_a_letter) || said == meaning::nothing ||
          size == most_cells) {
        size = 0;
        return;
      }
      const excerpt gap = place.text.between(gap_begin, found.begin);
      gap_begin = found.end;
      // Without dividers each word is a cell, but for one such as the "peg" of "Source peg".
      const bool is_a_name = said != meaning::filler && said != meaning::peg;
      const bool begins_a_cell =
          has_dividers ? gap.has_any_of(dividers) : is_a_name && gap.has(' ');
      if (size == 0 || begins_a_cell) cells_[size++] = role::none;
      if (role_called(said) != role::none) cells_[size - 1] = role_called(said);
      const bool is_about_the_list =
          said == meaning::tally || said == meaning::tower || said == meaning::answer;
      if (is_about_the_list || found.kind != symbol::word) may_be_a_title = true;
    }
    if (place.text.between(gap_begin, place.at).has_any_of(spelt(":.="))) may_be_a_title = true;
  }

  /// Columns count from the right, so rows may have more of them on the left.
  [[nodiscard]] constexpr role from_the_right(std::size_t k) const {
    return k < size ? cells_[size - 1 - k] : role::none;
  }

  /// Whether it says which values of a pattern are the source and the target. Over rows with words,
  /// it must have a cell for each of those too.
  [[nodiscard]] constexpr bool heads(const pattern& form) const {
    if (size > form.size || (size < form.size && !form.is_bare())) return false;
    std::size_t times[5]{};
    for (std::size_t k = 0; k < size; ++k) {
      const bool is_over_a_value = form.parts[form.size - 1 - k].is == part::kind::value;
      if (is_over_a_value) ++times[index_of(from_the_right(k))];
    }
    return times[index_of(role::source)] == 1 && times[index_of(role::target)] == 1;
  }

  std::size_t size = 0;
  bool may_be_a_title = false;

 private:
  static constexpr std::size_t most_cells = 16;

  role cells_[most_cells]{};
};

}  // namespace cthanoi::detail::reading
