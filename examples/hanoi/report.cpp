#include "report.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <boost/property_tree/json_parser.hpp>

namespace program {
namespace {

/// Leaves out any bytes that are not UTF-8, as in a record that was cut inside a character.
std::string as_utf8(std::string_view text) {
  return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

std::string json_string(std::string_view text) {
  return '"' + boost::property_tree::json_parser::create_escapes(as_utf8(text)) + '"';
}

/// The position after an empty line, or nothing if it is too wide for a terminal.
std::string picture_of(const ct::position& where, int pegs, ct::peg_labels names) {
  constexpr int columns = 80;
  if (pegs * 2 * where.disks() > columns) return "";  // It may be too large even to draw.
  std::string picture = "\n";
  ct::draw_to(picture, where, pegs, names);
  // The floor, a line of dashes, is the widest.
  const std::size_t floor_begin = picture.find("\n-") + 1;
  const std::size_t floor_end = picture.find('\n', floor_begin);
  return floor_end - floor_begin <= columns ? picture : "";
}

std::string in_words(const line_span& lines) {
  const std::string first = std::to_string(lines.first);
  if (lines.first == lines.last) return "The list was found on line " + first + ".";
  return "The list was found on lines " + first + " to " + std::to_string(lines.last) + ".";
}

}  // namespace

std::string on_one_line(std::string_view text) {
  std::string line = as_utf8(text);
  std::replace_if(line.begin(), line.end(), [](unsigned char c) { return c < ' '; }, ' ');
  return line;
}

report report::of(const ct::verdict& verdict, const ct::game& game, const peg_names& labels,
                  std::optional<int> first_peg_number) {
  report found{.fault = verdict.fault,
               .moves_played = verdict.moves_played,
               .illegal_move = verdict.illegal_move(),
               .line = verdict.line(),
               .record = std::string(verdict.record())};
  const auto numbers = peg_names::numbered(first_peg_number.value_or(0), game.pegs());
  const ct::peg_labels names = (first_peg_number ? numbers : labels).names();
  ct::write_to(found.message, verdict, names);
  if (found.illegal_move != 0) found.picture = picture_of(game.where(), game.pegs(), names);
  found.at_goal = game.solved();
  found.first_peg_number = first_peg_number;
  return found;
}

report report::unreadable(const std::string& why, std::uint64_t moves_played) {
  return {.fault = ct::fault::unreadable, .moves_played = moves_played, .message = why + "."};
}

void report::add_to_sentence(const std::string& words) {
  message.insert(message.size() - 1, words);
}

void report::blame(std::uint64_t on_line, std::string_view text) {
  constexpr std::size_t longest = 120;
  line = on_line;
  record = boost::trim_copy(on_one_line(text.substr(0, longest)));
  if (text.size() > longest) record += "...";
  add_to_sentence(" (line " + std::to_string(line) + ": \"" + record + "\")");
}

std::string report::as_one_line() const {
  const bool is_wrong = !solved() && fault != ct::fault::unreadable;
  std::string text = is_wrong ? "Not solved. " + message : message;
  if (!hint.empty()) text += " " + hint;
  if (lines) text += " " + in_words(*lines);
  return text;
}

std::string report::as_text() const {
  std::string text = (solved() ? "" : "Not solved. ") + message + "\n";
  if (shortest && illegal_move == 0) {
    text +=
        shortest_is_proven ? "The shortest solution takes " : "The shortest known solution takes ";
    text += *shortest + (*shortest == "1" ? " move.\n" : " moves.\n");
  }
  if (!hint.empty()) text += hint + "\n";
  if (lines) text += in_words(*lines) + "\n";
  if (first_peg_number)
    text += "Pegs were read as numbered from " + std::to_string(*first_peg_number) + ".\n";
  return text + picture;
}

std::string report::as_json(const std::optional<std::string>& file) const {
  std::string members;
  const auto add = [&](std::string_view key, const std::string& value) {
    if (!members.empty()) members += ", ";
    members += json_string(key) + ": " + value;
  };
  std::string fault_name;
  ct::write_to(fault_name, fault);

  if (file) add("file", json_string(*file));
  add("solved", solved() ? "true" : "false");
  add("fault", json_string(fault_name));
  add("moves_played", std::to_string(moves_played));
  add("shortest", shortest.value_or("null"));
  add("move", illegal_move != 0 ? std::to_string(illegal_move) : "null");
  add("line", line != 0 ? std::to_string(line) : "null");
  add("record", line != 0 ? json_string(record) : "null");
  add("first_peg_number", first_peg_number ? std::to_string(*first_peg_number) : "null");
  if (lines)
    add("lines", "[" + std::to_string(lines->first) + ", " + std::to_string(lines->last) + "]");
  add("message", json_string(hint.empty() ? message : message + " " + hint));
  return "{" + members + "}\n";
}

}  // namespace program
