// A record: what one line, bracket group or arrow says.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "characters.hpp"
#include "words.hpp"

namespace cthanoi::detail {

/// A number, a peg's name, or, where the labels are numbers, both.
struct value {
  std::uint64_t number;
  int name;  // The peg that it names, from 1, or 0 if it is no name.
  role called;
  bool is_number;
  bool is_lower_case;
  bool may_be_a_word;  // As the letter "a" may.
  char prefix;         // The first letter of a word that it is joined to, as in "peg2", or 0.
};

/// Stands for the place of a value that a record does not have.
inline constexpr int nowhere = -1;

/// What the words before a record's last value say of it.
struct phrasing {
  /// Those that a plain move, such as "then move disk 1 from", can do without.
  int unusual_words = 0;
  bool is_negated = false;
  bool speaks_of_many = false;
  bool speaks_of_the_goal = false;
};

/// The words that call values, in order: for "disk,from,to", those three.
struct column_list {
  static constexpr int room = 5;

  role names[room]{};
  int size = 0;

  constexpr void add(role name) noexcept {
    const bool is_repeated = size > 0 && names[size - 1] == name;  // As in "from source".
    if (!is_repeated && size < room) names[size++] = name;
  }
  constexpr bool operator==(const column_list&) const = default;
};

struct record {
  static constexpr int room = 8;  // No move has half as many values.

  value values[room]{};
  int size = 0;  // Values beyond the room take its last place.

  std::string_view text{};
  std::uint64_t line = 0;         // It is 0 if there is no record, at the end of the text.
  const char* flaw = nullptr;     // Why it cannot be a move, whatever its shape.
  bool is_group = false;          // Whether it is in brackets of its own.
  bool is_unclosed = false;       // Whether the text ends inside those.
  bool is_commented = false;      // Whether its last value is in a comment.
  bool is_run_on = false;         // Whether it follows a worded move on the same line.
  std::uint64_t step_number = 0;  // If it has one that is marked as such.

  // Its wording.
  int terms = 0;   // Words and values.
  int blanks = 0;  // Words that stand where a peg might: "None", or a letter that is no label.
  bool has_words = false;
  excerpt first_word{};
  role first_role = role::none;
  bool roles[number_of_roles]{};  // Whether any of its words has each role.
  column_list columns{};
  phrasing phrase{};

  // Places among the values. Each is the number of values that come before.
  int arrow_at = nowhere;   // The last arrow.
  int plural_at = nowhere;  // The last word that speaks of more than one move.
  bool mark_at[room + 1]{};
  bool has_a_mark = false;
  bool points_left = false;

  // Which values are which. arrangement.hpp works that out.
  bool is_move = false;  // Whether it has the shape of one.
  int disk = nowhere;
  int from = nowhere;
  int to = nowhere;

  [[nodiscard]] constexpr bool empty() const noexcept { return line == 0; }
  [[nodiscard]] constexpr bool says(role what) const noexcept {
    return roles[static_cast<int>(what)];
  }

  /// The place of the last value that is called so.
  [[nodiscard]] constexpr int find(role what) const noexcept {
    int place = roles[static_cast<int>(what)] ? size - 1 : nowhere;
    while (place != nowhere && values[place].called != what) --place;
    return place;
  }
  [[nodiscard]] constexpr bool calls(role what) const noexcept { return find(what) != nowhere; }

  /// Whether it is marked as a heading, or is about many disks or moves.
  [[nodiscard]] constexpr bool is_heading() const noexcept {
    if (!has_words || calls(role::disk)) return false;
    if (text.ends_with(':') || (text.starts_with('#') && arrow_at == nowhere)) return true;
    if (size == 0) return plural_at == 0;
    // In "For 2 disks: A->B", only the lead-in is about many.
    const bool leads_in = plural_at > 0 && size > plural_at + 1 && mark_at[plural_at];
    return plural_at > 0 && !leads_in;
  }

  /// Whether it asks for something that the next line may give, as "How many disks?" does.
  [[nodiscard]] constexpr bool is_prompt() const noexcept {
    if (says(role::tally) || says(role::total)) return false;
    return says(role::whole) || (size == 0 && (text.ends_with(':') || text.ends_with('?')));
  }

  constexpr void note(role what) noexcept { roles[static_cast<int>(what)] = true; }

  constexpr void add_word(excerpt spelling, role what) noexcept {
    if (!has_words) {
      has_words = true;
      first_word = spelling;
      first_role = what;
    }
    note(what);
    if (calls_a_value(what)) return columns.add(what);
    if (what == role::nothing) ++blanks;
    if (!is_plural(what)) return;
    plural_at = size;
    if (what == role::disks) note(role::whole);
    const bool counts_moves = first_role == role::move || says(role::step);
    if (what == role::total && counts_moves) note(role::tally);  // As in "Move count".
  }

  constexpr void erase(int place) noexcept {
    mark_at[place] = mark_at[place] || mark_at[place + 1];
    for (int i = place + 1; i < size; ++i) {
      values[i - 1] = values[i];
      mark_at[i] = mark_at[i + 1];
    }
    mark_at[size] = false;
    --size;
    if (arrow_at > place) --arrow_at;
    if (plural_at > place) --plural_at;
  }
};

}  // namespace cthanoi::detail
