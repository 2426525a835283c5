// A record: what one line, bracket group or arrow says, and the few words that say more.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tokens.hpp"

namespace cthanoi::detail {

/// What a word calls the value after it, or says of its record.
// clang-format off
enum class role : std::uint8_t { none, step, disk, from, to, tally, total, whole, nothing, filler, ordinal };
// clang-format on

constexpr bool calls_a_value(role what) noexcept { return what >= role::step && what <= role::to; }

/// All the words that the reader knows.
constexpr role role_of(std::uint64_t key) noexcept {
  switch (key) {  // clang-format off
    case word_key("step"): case word_key("case"): return role::step;
    case word_key("disk"): case word_key("disc"): case word_key("ring"): case word_key("plate"): case word_key("disco"): case word_key("disque"): case word_key("scheibe"): case word_key("\xD0\xB4\xD0\xB8\xD1\x81\xD0\xBA"): return role::disk;
    case word_key("from"): case word_key("source"): case word_key("src"): case word_key("origin"): case word_key("start"): return role::from;
    case word_key("to"): case word_key("target"): case word_key("dest"): case word_key("dst"): case word_key("destination"): case word_key("end"): return role::to;
    case word_key("moves"): case word_key("steps"): case word_key("movements"): return role::tally;
    case word_key("total"): case word_key("count"): return role::total;
    case word_key("number"): case word_key("no"): case word_key("nr"): case word_key("num"): case word_key("of"): case word_key("size"): return role::filler;
    case word_key("st"): case word_key("nd"): case word_key("rd"): case word_key("th"): return role::ordinal;
    case word_key("disks"): case word_key("discs"): case word_key("rings"): case word_key("pegs"): case word_key("hanoi"): case word_key("time"): case word_key("ms"): case word_key("seconds"): return role::whole;
    case word_key("none"): case word_key("null"): case word_key("nil"): case word_key("nan"): case word_key("undefined"): return role::nothing;
    default: return role::none;
  }  // clang-format on
}

/// A number, a peg's name, or, where the labels are numbers, both.
struct value {
  std::uint64_t number;
  int name;  // From 1; 0 if it is none.
  role called;
  bool is_number;
  bool is_lower_case;
  bool may_be_a_word;
};

struct record {
  static constexpr int room = 8;

  value values[room]{};
  int size = 0;  // Values beyond the room take its last place.
  std::string_view text{};
  std::uint64_t line = 0;  // 0 at the end of the text.
  const char* flaw = nullptr;
  bool is_group = false;

  // Its wording.
  int terms = 0;   // Words and values.
  int blanks = 0;  // Words that stand where a peg might: "None", or a letter that is no label.
  std::uint64_t first_word = 0;
  std::uint64_t words = 0;  // Two bits for each, by its key: a Bloom filter.
  unsigned roles = 0;       // A bit for each that its words have.
  unsigned order = 0;       // Those that call a value, in order, as octal digits.

  // Places among the values: how many come before its last arrow, before its last `tally`,
  // `total` or `whole` word, and, as bits, before each colon or question mark.
  int arrow_at = -1;
  int plural_at = -1;
  unsigned marks_at = 0;
  bool points_left = false;

  // Which values are which, if it is shaped like a move. The disk is -1 if none is given.
  bool is_move = false;
  int disk = -1, from = -1, to = -1;

  [[nodiscard]] constexpr bool empty() const noexcept { return line == 0; }
  [[nodiscard]] constexpr bool has_mark_at(int place) const noexcept {
    return (marks_at >> place & 1) != 0;
  }
  [[nodiscard]] constexpr bool says(role what) const noexcept {
    return (roles >> static_cast<int>(what) & 1) != 0;
  }

  /// The last value that is called so, or -1.
  [[nodiscard]] constexpr int find(role what) const noexcept {
    int i = says(what) ? size - 1 : -1;
    while (i >= 0 && values[i].called != what) --i;
    return i;
  }

  /// Marked as a heading, or about many disks or moves, and not just in a lead-in.
  [[nodiscard]] constexpr bool is_heading() const noexcept {
    const bool leads_in = plural_at > 0 && size > plural_at + 1 && has_mark_at(plural_at);
    return words != 0 && find(role::disk) < 0 &&
           ((plural_at >= (size > 0 ? 1 : 0) && !leads_in) ||
            (text.starts_with('#') && arrow_at < 0) || text.ends_with(':'));
  }

  /// Names columns, as in "disk,from,to".
  [[nodiscard]] constexpr bool is_header() const noexcept {
    return size < 2 && says(role::from) && says(role::to) && blanks == 0 && order < 010000 &&
           (terms <= 4 || text.find_first_of(",;|\t") != text.npos || text.find("  ") != text.npos);
  }

  [[nodiscard]] constexpr bool is_prompt() const noexcept {
    return !says(role::tally) && !says(role::total) &&
           (says(role::whole) || (size == 0 && (text.ends_with(':') || text.ends_with('?'))));
  }

  constexpr void note(role what) noexcept {
    roles |= 1U << static_cast<int>(what);
    if (what >= role::tally && what <= role::whole) plural_at = size;
    if (what == role::nothing) ++blanks;
  }

  constexpr role add_word(std::uint64_t key) noexcept {
    const role what = role_of(key);
    const auto digit = static_cast<unsigned>(what);
    if (words == 0) first_word = key;
    words |= std::uint64_t{1} << key % 61 | std::uint64_t{1} << key % 59;
    if (calls_a_value(what) && order % 8 != digit && order < 010000) order = 8 * order + digit;
    // "Move count" is a tally.
    if (what == role::total && (first_word == word_key("move") || says(role::step)))
      note(role::tally);
    return note(what), what;
  }

  constexpr void erase(int place) noexcept {
    for (int i = place + 1; i < size; ++i) values[i - 1] = values[i];
    --size, arrow_at -= arrow_at > place ? 1 : 0, plural_at -= plural_at > place ? 1 : 0;
    marks_at = (marks_at & ((2U << place) - 1)) | marks_at >> (place + 1) << place;
  }

  /// The pegs are the ends of an arrow, or the values called "from" and "to", or else the last two.
  /// Before them stand the step and the disk, which may stand anywhere if they are called so.
  constexpr void arrange() noexcept {
    disk = roles == 0 ? -1 : find(role::disk);
    if (arrow_at > 0 && arrow_at < size && disk != arrow_at - 1) {
      from = points_left ? arrow_at : arrow_at - 1, to = points_left ? arrow_at - 1 : arrow_at;
    } else {
      from = find(role::from), to = find(role::to);
    }
    if (from < 0 || to < 0 || values[from].is_number != values[to].is_number) {
      to = size - (disk == size - 1 ? 2 : 1), from = to - (disk == to - 1 ? 2 : 1);
      if (from >= 0 && values[to].called == role::from) to = from, from = find(role::from);
    }
    is_move = from >= 0 && size <= 4 && flaw == nullptr && blanks < 2;
    for (int i = size - 1; size > 2 && i >= 0; --i) {
      if (i == from || i == to) continue;
      const bool is_step = values[i].called == role::step;
      is_move = is_move && values[i].is_number && ((i < from && i < to) || i == disk || is_step);
      if (disk < 0 && !is_step) disk = i;
    }
  }
};

}  // namespace cthanoi::detail
