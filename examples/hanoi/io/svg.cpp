#include "svg.hpp"

#include <algorithm>
#include <boost/property_tree/xml_parser.hpp>
#include <iomanip>
#include <sstream>

namespace program {
namespace {

constexpr int margin = 20;
constexpr int disk_height = 20;
constexpr int font_size = 16;
constexpr double seconds_a_move = 0.8;
constexpr int pause_in_moves = 2;  // Shared between the start and the end.

// As fractions of the time of one move.
constexpr double lifted_by = 0.25;
constexpr double carried_by = 0.65;
constexpr double put_down_by = 0.9;

int disk_width(int disk) { return 24 + 16 * disk; }

struct point {
  int x;
  int y;
};

struct layout {
  int disks;
  int pegs;
  int column;

  [[nodiscard]] int peg_x(ct::peg which) const {
    return margin + column * static_cast<int>(which) + column / 2;
  }
  [[nodiscard]] static int peg_top() { return margin + disk_height + 8; }
  [[nodiscard]] int floor() const { return peg_top() + disk_height * (disks + 1); }
  [[nodiscard]] int width() const { return 2 * margin + column * pegs; }
  [[nodiscard]] int height() const { return floor() + 2 * font_size + margin; }

  /// The middle of a disk's upper edge.
  [[nodiscard]] point place(const ct::position& where, int disk) const {
    int level = 0;
    for (int other = disk; other <= disks; ++other) {
      level += where.peg_of(other) == where.peg_of(disk) ? 1 : 0;
    }
    return {peg_x(where.peg_of(disk)), floor() - disk_height * level};
  }
};

/// The path of one disk through all the moves: up, across and down for each of its own.
void animate(std::ostream& out, const layout& scene, ct::position where,
             std::span<const ct::disk_move> moves, int disk) {
  const double length = static_cast<double>(moves.size()) + pause_in_moves;
  std::ostringstream times;
  std::ostringstream places;
  // A key frame: the disk is at this point at this time, which is counted in moves.
  const auto key = [&](double time, point at) {
    const char* const separator = time > 0 ? ";" : "";
    times << separator << std::fixed << std::setprecision(6) << time / length;
    places << separator << at.x << ' ' << at.y;
  };
  key(0, scene.place(where, disk));
  double time = pause_in_moves / 2.0;
  for (const ct::disk_move& move : moves) {
    if (move.disk == disk) key(time, scene.place(where, disk));
    where.place(move.disk, move.to);
    if (move.disk == disk) {
      key(time + lifted_by, {scene.peg_x(move.from), margin});
      key(time + carried_by, {scene.peg_x(move.to), margin});
      key(time + put_down_by, scene.place(where, disk));
    }
    time += 1;
  }
  key(length, scene.place(where, disk));
  out << R"(<animateTransform attributeName="transform" type="translate" repeatCount="indefinite")"
      << " dur=\"" << length * seconds_a_move << "s\" keyTimes=\"" << times.str() << "\" values=\""
      << places.str() << "\"/>";
}

void rectangle(std::ostream& out, point corner, int width, int height, int radius,
               const std::string& fill) {
  out << "<rect x=\"" << corner.x << "\" y=\"" << corner.y << "\" width=\"" << width
      << "\" height=\"" << height << "\" rx=\"" << radius << "\" fill=\"" << fill << "\"/>";
}

}  // namespace

std::string svg(const ct::position& start, std::span<const ct::disk_move> moves, int pegs,
                const peg_names& labels) {
  layout scene{start.disks(), pegs, disk_width(std::max(start.disks(), 2)) + margin};
  for (int i = 0; i < pegs; ++i) {
    const int characters = labels.characters_in(ct::nth_peg(i));
    scene.column = std::max(scene.column, font_size * (characters + 1));
  }

  std::ostringstream out;
  out << R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width=")" << scene.width()
      << "\" height=\"" << scene.height() << "\" viewBox=\"0 0 " << scene.width() << ' '
      << scene.height() << R"(" font-family="sans-serif" text-anchor="middle">)"
      << "\n<title>Tower of Hanoi</title>\n";
  rectangle(out, {0, 0}, scene.width(), scene.height(), 8, "#fbfaf7");
  rectangle(out, {margin, scene.floor()}, scene.column * pegs, 8, 4, "#6b5d4f");
  for (int i = 0; i < pegs; ++i) {
    const int x = scene.peg_x(ct::nth_peg(i));
    out << '\n';
    rectangle(out, {x - 3, layout::peg_top()}, 6, scene.floor() - layout::peg_top() + 4, 3,
              "#6b5d4f");
    out << "<text x=\"" << x << "\" y=\"" << scene.floor() + 2 * font_size << "\" font-size=\""
        << font_size << "\">"
        << boost::property_tree::xml_parser::encode_char_entities(labels.name_of(ct::nth_peg(i)))
        << "</text>";
  }
  for (int disk = start.disks(); disk > 0; --disk) {
    const point at = scene.place(start, disk);
    const int hue = 270 * (disk - 1) / std::max(start.disks() - 1, 1);  // From red to violet.
    out << "\n<g transform=\"translate(" << at.x << ' ' << at.y << ")\">";
    rectangle(out, {-disk_width(disk) / 2, 1}, disk_width(disk), disk_height - 1, 9,
              "hsl(" + std::to_string(hue) + ",70%,70%)");
    out << R"(<text y="15" font-size="12">)" << disk << "</text>";
    if (!moves.empty()) animate(out, scene, start, moves, disk);
    out << "</g>";
  }
  out << "\n</svg>\n";
  return out.str();
}

}  // namespace program
