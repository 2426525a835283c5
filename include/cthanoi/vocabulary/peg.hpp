// Pegs.
#pragma once

#include <cstdint>

#include "error.hpp"
#include "integer.hpp"
#include "limits.hpp"

namespace cthanoi {

/// A peg. `peg::a` is 0; `nth_peg` reaches those past `peg::z`.
// clang-format off
enum class peg : std::uint8_t {
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z
};
// clang-format on

/// The peg with this index, counted from 0.
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr peg nth_peg(const integer_like auto& index) {
  if (detail::is_negative(index)) detail::error::no_such_peg();
  if (!detail::is_between(index, 0, max_pegs - 1)) detail::error::at_most_255_pegs_are_supported();
  return static_cast<peg>(static_cast<int>(index));
}

namespace detail {

/// Stands for a peg that is out of range. No board has it, as their pegs go from 0 to 254.
inline constexpr peg no_peg = static_cast<peg>(max_pegs);

constexpr int index_of(peg which) noexcept { return static_cast<int>(which); }

constexpr char upper_case(char c) noexcept {
  return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

constexpr bool is_peg_letter(char c) noexcept {
  return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
}

CTHANOI_MAY_REFUSE constexpr peg peg_of_letter(char letter) {
  if (!is_peg_letter(letter)) error::peg_letter_must_be_A_to_Z();
  return static_cast<peg>(upper_case(letter) - 'A');
}

}  // namespace detail
}  // namespace cthanoi
