// A position as a picture in text.
#pragma once

#include <cstddef>
#include <string_view>

#include "../vocabulary/fixed_text.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "write.hpp"

namespace cthanoi {
namespace detail {

/// A sink that only counts characters, as opposed to their UTF-8 bytes.
struct ruler {
  int width = 0;

  constexpr void append(std::string_view text) noexcept {
    for (const char c : text) width += (c & 0xC0) == 0x80 ? 0 : 1;
  }
};

constexpr int label_width(peg which, peg_labels names) {
  ruler label;
  write(label, which, names);
  return label.width;
}

/// The width of a peg's column: odd, and enough for the largest disk and every label.
constexpr int column_width(int disks, int pegs, peg_labels names) {
  int width = 2 * disks + 1;
  for (int i = 0; i < pegs; ++i) {
    if (label_width(nth_peg(i), names) > width) width = label_width(nth_peg(i), names) | 1;
  }
  return width;
}

inline constexpr std::size_t usual_picture_size = 4096;

}  // namespace detail

/// Writes a picture of a position on `pegs` pegs, however large.
CTHANOI_MAY_REFUSE constexpr void draw_to(text_sink auto& out, const position& where, int pegs,
                                          peg_labels names = {}) {
  using detail::index_of, detail::label_width, detail::write;
  detail::require_playable(where, where, pegs);
  const long column = detail::column_width(where.disks(), pegs, names);  // A row may pass 16 bits.
  long written = 0;
  const auto repeat = [&](std::string_view text, long times) {
    for (; times > 0; --times) write(out, text);
  };
  const auto centre = [&](int index, int width) {  // Pads on the left only: no trailing spaces.
    const long left = index * (column + 1) + (column - width) / 2;
    repeat(" ", left - (index == 0 ? 0 : written));
    written = left + width;
  };

  for (int row = where.disks(); row >= 0; --row) {
    int shown[max_pegs]{};  // The disk of each peg that has `row` disks under it.
    int height[max_pegs]{};
    for (int disk = where.disks(); disk > 0; --disk) {
      const int on = index_of(where.peg_of(disk));
      if (height[on]++ == row) shown[on] = disk;
    }
    for (int i = 0; i < pegs; ++i) {
      centre(i, 2 * shown[i] + 1);
      repeat(shown[i] == 0 ? "|" : "=", 2 * shown[i] + 1);
    }
    write(out, "\n");
  }
  repeat("-", pegs * (column + 1) - 1);
  write(out, "\n");
  for (int i = 0; i < pegs; ++i) {
    centre(i, label_width(nth_peg(i), names));
    write(out, nth_peg(i), names);
  }
  write(out, "\n");
}

/// The same picture as lines of text that convert to `std::string_view`.
/// One of more than `Capacity` characters is an error.
template <std::size_t Capacity = detail::usual_picture_size>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr detail::fixed_text<Capacity> draw(const position& where,
                                                                             int pegs) {
  detail::fixed_text<Capacity> picture;
  cthanoi::draw_to(picture, where, pegs);
  return picture;
}

/// The same on three pegs, or on as many as the position names.
template <std::size_t Capacity = detail::usual_picture_size>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr detail::fixed_text<Capacity> draw(
    const position& where) {
  return draw<Capacity>(where, detail::pegs_needed(where));
}

}  // namespace cthanoi
