// Numbers, pegs and positions as text.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "../vocabulary/integer.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"

namespace cthanoi::detail {

/// Somewhere to write text: a `fixed_text`, a `std::string`, a file.
template <class T>
concept sink = requires(T& out, std::string_view text) { out.append(text); };

/// A user's names for the pegs, in order. With none, pegs are A to Z, then P27, P28 and so on.
using labels = std::span<const std::string_view>;

constexpr void write(sink auto& out, std::string_view text) { out.append(text); }

/// Writes a number in decimal.
template <integer T>
constexpr void write(sink auto& out, const T& number) {
  const auto leading = static_cast<T>(number / T{10});
  const auto last = static_cast<int>(number % T{10});
  if (leading != T{0}) write(out, leading);
  if (leading == T{0} && last < 0) out.append("-");
  out.append({&"0123456789"[last < 0 ? -last : last], 1});
}

constexpr void write(sink auto& out, peg which, labels names = {}) {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  const auto index = static_cast<std::size_t>(which);
  if (index < names.size()) return write(out, names[index]);
  if (index < letters.size()) return write(out, letters.substr(index, 1));
  write(out, "P");
  write(out, index + 1);
}

constexpr void write(sink auto& out, const position& where, labels names = {},
                     std::string_view separator = {}) {
  for (int disk = 1; disk <= where.disks(); ++disk) {
    if (disk > 1) write(out, separator);
    write(out, where.peg_of(disk), names);
  }
}

}  // namespace cthanoi::detail
