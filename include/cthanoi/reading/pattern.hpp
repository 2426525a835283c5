// How the moves of a list are written, as a row of parts: "Move", a number, "from", a peg and so
// on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../text/move_pattern.hpp"
#include "../text/write.hpp"
#include "characters.hpp"
#include "excerpt.hpp"
#include "lexer.hpp"
#include "maybe.hpp"
#include "token.hpp"

namespace cthanoi::detail::reading {

/// What a value says about its move.
enum class role : std::uint8_t { source, target, disk, step, none };

inline constexpr role every_role[] = {role::source, role::target, role::disk, role::step};

constexpr std::size_t index_of(role which) noexcept { return static_cast<std::size_t>(which); }

constexpr bool is_a_peg(role which) noexcept {
  return which == role::source || which == role::target;
}

constexpr std::string_view field_for(role which) noexcept {
  const std::string_view fields[] = {"{from}", "{to}", "{disk}", "{step}", "{_}"};
  return fields[index_of(which)];
}

/// The roles that an inferred value could have. If a word has fixed its role, none is open.
struct open_roles {
  bool a_peg = false;
  bool the_disk = false;
  bool a_step = false;

  [[nodiscard]] constexpr bool any() const { return a_peg || the_disk || a_step; }
  [[nodiscard]] constexpr bool has(role which) const {
    return which == role::disk ? the_disk : (which == role::step ? a_step : a_peg);
  }
};

struct part {
  enum class kind : std::uint8_t {
    literal,   // A word, a sign or an arrow.
    value,     // A peg or a number.
    values,    // Any number of them, which mean nothing.
    anything,  // The field {_}.
    end
  };

  kind is = kind::end;
  symbol written_as = symbol::end;  // In the text that it was made from.
  reading::role role = role::none;
  excerpt spelling{};
  excerpt gap{};  // The separators before it.

  // What the gap means. They are worked out once, as every move asks.
  bool is_glued = false;  // It may begin inside a word, as {to} does in "{from}{to}".
  bool follows_a_group = false;
  bool begins_a_line = false;

  /// A literal with its plain gap. Most moves have just that, and need no lexer.
  excerpt verbatim{};

  open_roles may_be{};

  /// Whether a token can be its value. Until it has a role, all that is known is that letters and
  /// numbers do not share a column. Labels may be of both kinds.
  [[nodiscard]] constexpr bool takes(const token& found) const {
    if (is_a_peg(role)) return found.is_a_value();
    if (role != reading::role::none) return found.kind == symbol::number;
    const bool is_of_the_other_kind =
        found.is_a_value() && written_as >= symbol::name && found.kind != written_as;
    return found.may_stand_for_a_value() && (!is_of_the_other_kind || found.label != 0);
  }

  /// Whether it is this word or sign, or an arrow that points the same way.
  [[nodiscard]] constexpr bool is_spelt(symbol found, excerpt its_spelling) const {
    return is == kind::literal &&
           (spelling == its_spelling || (is_an_arrow(found) && found == written_as));
  }
};

/// It refers to the text that it was made from.
struct pattern {
  static constexpr std::size_t most_parts = 64;

  part parts[most_parts + 1]{};  // After the last comes one of the kind `end`.
  std::size_t size = 0;
  bool is_too_long = false;

  /// Adds a part, or with the kind `end` says what follows the last.
  constexpr void add(part more) {
    const bool is_the_end = more.is == part::kind::end;
    more.is_glued = !is_the_end && (more.gap.size == 0 || more.gap == spelt("."));
    more.follows_a_group = more.gap.has_any_of(spelt(")]}"));
    const bool is_in_one_piece = more.gap.bytes + more.gap.size == more.spelling.bytes;
    if (more.is == part::kind::literal && is_in_one_piece &&
        !more.gap.has_any_of(spelt("()[]{}\r\n")))
      more.verbatim = {more.gap.bytes, more.gap.size + more.spelling.size};
    if (size == most_parts && !is_the_end) {
      is_too_long = true;
      return;
    }
    parts[size] = more;
    if (!is_the_end) ++size;
  }

  [[nodiscard]] constexpr bool is_a_group() const { return parts[size].follows_a_group; }

  [[nodiscard]] constexpr std::size_t count(role which) const {
    std::size_t found = 0;
    for (std::size_t k = 0; k < size; ++k) found += parts[k].role == which ? 1U : 0U;
    return found;
  }

  /// The source may be left out, as the disk gives it away.
  [[nodiscard]] constexpr bool says_enough() const {
    return count(role::target) > 0 && count(role::source) + count(role::disk) > 0;
  }

  /// Whether a word, an arrow, a header or the user has said which value is the target.
  [[nodiscard]] constexpr bool fixes_the_target() const {
    for (std::size_t k = 0; k < size; ++k) {
      if (parts[k].role == role::target) return !parts[k].may_be.any();
    }
    return false;
  }

  /// The first literal from part `k` on, or the end.
  [[nodiscard]] constexpr std::size_t next_literal(std::size_t k) const {
    while (k < size && parts[k].is != part::kind::literal) ++k;
    return k;
  }

  /// Whether it is only values, as "{from},{to}" is.
  [[nodiscard]] constexpr bool is_bare() const { return next_literal(0) == size; }

  /// The same with no brackets around them, so that any row of numbers may look like it.
  [[nodiscard]] constexpr bool is_a_bare_row() const { return is_bare() && !is_a_group(); }
};

/// The patterns of one list, of which each move must fit any. Usually there is only one.
struct wording {
  const pattern* forms;
  std::size_t size = 1;

  [[nodiscard]] constexpr const pattern* begin() const { return forms; }
  [[nodiscard]] constexpr const pattern* end() const { return forms + size; }
};

/// The pattern that a text such as "{from}->{to}" states, or nothing if a field is unknown.
constexpr maybe<pattern> parse_pattern(std::string_view source) {
  const excerpt text = excerpt::of(source);
  pattern made;
  bool has_only_known_fields = true;
  std::size_t gap_begin = 0;

  const auto place_of = [&](std::string_view piece) {
    return static_cast<std::size_t>(piece.data() - source.data());
  };
  const auto add = [&](part more, std::size_t begin, std::size_t end) {
    more.spelling = text.between(begin, end);
    more.gap = text.between(gap_begin, begin);
    more.begins_a_line = more.gap.has_any_of(spelt("\r\n"));
    made.add(more);
    gap_begin = end;
  };
  const auto on_text = [&](std::string_view piece) {
    lexer words(text.between(0, place_of(piece) + piece.size()), {});
    words.at = place_of(piece);
    for (token found = words.next(); found.kind != symbol::end; found = words.next()) {
      if (!found.ends_a_line()) add({part::kind::literal, found.kind}, found.begin, found.end);
    }
  };
  const auto on_field = [&](std::string_view field) {
    part more{part::kind::anything};
    for (const role each : every_role) {
      if (field == field_for(each)) more = {part::kind::value, symbol::end, each};
    }
    if (field != field_for(more.role)) has_only_known_fields = false;
    add(more, place_of(field), place_of(field) + field.size());
  };
  detail::scan_fields(source, on_text, on_field);
  add({part::kind::end}, text.size, text.size);
  if (!has_only_known_fields) return {};
  return made;
}

/// What `print` writes by default.
constexpr pattern printed_pattern() { return *parse_pattern(standard_pattern); }

/// Writes an inferred pattern on one line, so that `parse_pattern` gives it back.
CTHANOI_MAY_REFUSE constexpr void write_pattern(text_sink auto& out, const pattern& form) {
  const auto write_as_text = [&](excerpt piece) {
    for (std::size_t at = 0; at < piece.size; ++at) {
      const std::string_view byte = piece.between(at, at + 1).view();
      out.append(byte);
      if (byte == "{" || byte == "}") out.append(byte);
    }
  };
  const auto write_gap = [&](excerpt gap) {
    bool follows_a_blank = false;
    for (token each = token_at(gap, 0); each.kind != symbol::end; each = token_at(gap, each.end)) {
      const bool is_blank = gap[each.begin] <= ' ';  // Colour codes and line breaks too.
      if (!is_blank) write_as_text(gap.between(each.begin, each.end));
      if (is_blank && !follows_a_blank) write_as_text(spelt(" "));
      follows_a_blank = is_blank;
    }
  };
  for (std::size_t k = 0; k <= form.size; ++k) {
    const part& each = form.parts[k];
    write_gap(each.gap);
    if (each.is == part::kind::literal) {
      write_as_text(each.spelling);
    } else if (each.is != part::kind::end) {
      out.append(field_for(each.role));
    }
  }
}

}  // namespace cthanoi::detail::reading
