// From a move to text, by a pattern such as "{from}->{to}".
#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

#include "../adapting/any_move.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/peg.hpp"
#include "write.hpp"

namespace cthanoi {
namespace detail {

/// Goes through a pattern in order. It calls `on_field` with each field, braces and all, and
/// `on_text` with what lies between. A doubled brace is text. A lone brace is passed on as the
/// start of a field, so `on_field` meets a name that it does not know.
///
/// It needs no `CTHANOI_MAY_REFUSE`. That mark changes the name by which the linker knows a
/// function, and this one's name includes those of the two lambdas, which a marked function made.
constexpr void scan_fields(std::string_view rest, auto on_text, auto on_field) {
  while (!rest.empty()) {
    std::size_t length = 0;
    while (length < rest.size() && rest[length] != '{' && rest[length] != '}') ++length;
    if (length > 0) {  // Text, up to a brace.
      on_text(rest.substr(0, length));
    } else if (rest.size() > 1 && rest[0] == rest[1]) {  // {{ or }}
      on_text(rest.substr(0, 1));
      length = 2;
    } else {  // A field, up to and with the closing brace.
      length = 1;
      while (length < rest.size() && rest[length - 1] != '}') ++length;
      on_field(rest.substr(0, length));
    }
    rest.remove_prefix(length);
  }
}

inline constexpr std::string_view standard_pattern = "{from}->{to}";

/// What `Text&&` deduces from a temporary that owns its characters, such as a `std::string`.
template <class Text>
concept temporary_owner = std::is_class_v<Text> && std::convertible_to<Text, std::string_view> &&
                          !std::ranges::enable_borrowed_range<std::remove_const_t<Text>>;

}  // namespace detail

/// A text with the fields {disk}, {from}, {to} and {step}. It refers to the text, and makes no
/// copy.
class move_pattern {
 public:
  /// Refuses a bad pattern now, before anything has been written with it.
  CTHANOI_MAY_REFUSE constexpr explicit move_pattern(
      std::string_view text CTHANOI_DETAIL_LIFETIME_BOUND = detail::standard_pattern)
      : text_(text) {
    const auto ignore_text = [](std::string_view /*text*/) {};
    const auto check_field = [](std::string_view field) {
      if (field == "{disk}" || field == "{from}" || field == "{to}" || field == "{step}") return;
      detail::error::pattern_has_an_unknown_field_or_a_lone_brace();
    };
    detail::scan_fields(text, ignore_text, check_field);
  }

  template <detail::temporary_owner Text>
  explicit move_pattern(Text&&) = delete;  // The text is not copied, so keep it in a variable.

  /// `step` is a number or its digits. Labels are copied, never read as more pattern.
  template <move_like Move, class Step>
    requires integer_like<Step> || std::convertible_to<Step, std::string_view>
  CTHANOI_MAY_REFUSE constexpr void write_to(text_sink auto& out, const Move& given,
                                             const Step& step, peg_labels names = {}) const {
    const detail::stated_move move = detail::as_stated(given);
    // Our own moves are written whatever they hold, so that a verdict can quote a wrong one.
    if constexpr (!std::derived_from<Move, peg_move> && !std::same_as<Move, disk_move>) {
      detail::require_in_range(move);
    }
    const auto write_field = [&](std::string_view field) {
      if (field == "{from}") return detail::write(out, move.from, names);
      if (field == "{to}") return detail::write(out, move.to, names);
      if (field == "{step}") return detail::write(out, step);
      // The constructor has let through no other field but {disk}.
      if (!move.has_disk) detail::error::pattern_needs_a_disk_that_the_move_lacks();
      detail::write(out, move.disk);
    };
    const auto write_text = [&](std::string_view text) { out.append(text); };
    detail::scan_fields(text_, write_text, write_field);
  }

 private:
  std::string_view text_;
};

}  // namespace cthanoi
