// A position as a picture in text.
#pragma once

#include <cstddef>
#include <string_view>

#include "../vocabulary/fixed_text.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "utf8.hpp"
#include "write.hpp"

namespace cthanoi {
namespace detail {

/// A sink that only counts the characters that it is given.
struct ruler {
  int width = 0;

  constexpr void append(std::string_view text) noexcept {
    for (const char byte : text)
      width += continues_a_character(static_cast<unsigned char>(byte)) ? 0 : 1;
  }
};

constexpr int label_width(peg which, peg_labels names) {
  ruler label;
  detail::write(label, which, names);
  return label.width;
}

/// The width of a disk. A bare peg is drawn as "disk 0".
constexpr int disk_width(int disk) noexcept { return 2 * disk + 1; }

/// The width of a peg's column: enough for the largest disk and for every label, and odd, so that
/// it has a middle.
constexpr int width_of_columns(int disks, int pegs, peg_labels names) {
  int width = disk_width(disks);
  for (int i = 0; i < pegs; ++i) {
    const int label = label_width(nth_peg(i), names);
    if (label > width) width = label;
  }
  return width % 2 == 1 ? width : width + 1;
}

/// Lays out the lines of a picture, which has a column for each peg and a space between columns.
/// Its numbers are longs, as a line may be too long for an int of 16 bits.
template <text_sink Sink>
struct canvas {
  Sink& out;
  long column_width;
  long written = 0;  // On this line.

  CTHANOI_MAY_REFUSE constexpr void repeat(std::string_view text, long times) {
    for (; times > 0; --times) out.append(text);
  }

  /// Writes the spaces before something that is to be centred in a column, and which the caller
  /// then writes. None follow it, so no line ends in spaces.
  CTHANOI_MAY_REFUSE constexpr void make_room(int column, int width) {
    const long left = column * (column_width + 1) + (column_width - width) / 2;
    repeat(" ", left - written);
    written = left + width;
  }

  CTHANOI_MAY_REFUSE constexpr void end_line() {
    detail::write(out, "\n");
    written = 0;
  }
};

/// Draws the line of a picture that is `height` disks above the floor.
CTHANOI_MAY_REFUSE constexpr void draw_line(auto& picture, const position& where, int pegs,
                                            int height) {
  int shown[max_pegs]{};  // For each peg: its disk at this height, or 0.
  int stacked[max_pegs]{};
  for (int disk = where.disks(); disk > 0; --disk) {
    const int on = index_of(where.peg_of(disk));
    if (stacked[on]++ == height) shown[on] = disk;
  }
  for (int i = 0; i < pegs; ++i) {
    const int width = disk_width(shown[i]);
    picture.make_room(i, width);
    picture.repeat(shown[i] == 0 ? "|" : "=", width);
  }
  picture.end_line();
}

inline constexpr std::size_t usual_picture_size = 4096;

}  // namespace detail

/// Writes a picture of a position on `pegs` pegs, however large.
template <text_sink Sink>
CTHANOI_MAY_REFUSE constexpr void draw_to(Sink& out, const position& where, int pegs,
                                          peg_labels names = {}) {
  detail::require_playable(where, where, pegs);
  detail::canvas<Sink> picture{out, detail::width_of_columns(where.disks(), pegs, names)};

  for (int height = where.disks(); height >= 0; --height)
    detail::draw_line(picture, where, pegs, height);

  picture.repeat("-", pegs * (picture.column_width + 1) - 1);
  picture.end_line();

  for (int i = 0; i < pegs; ++i) {
    picture.make_room(i, detail::label_width(nth_peg(i), names));
    detail::write(out, nth_peg(i), names);
  }
  picture.end_line();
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
