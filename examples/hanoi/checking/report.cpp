#include "report.hpp"

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "../io/utf8.hpp"

namespace program {
namespace {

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

bool begins_with_an_escape(std::string_view text) {
  const auto is_hex = [](char c) { return std::isxdigit(static_cast<unsigned char>(c)) != 0; };
  return text.starts_with("\\x") && text.size() >= 4 && is_hex(text[2]) && is_hex(text[3]);
}

}  // namespace

std::string line_span::in_words() const {
  if (first == last) return "line " + std::to_string(first);
  return "lines " + std::to_string(first) + " to " + std::to_string(last);
}

std::string name_as_text(std::string_view name) {
  constexpr std::string_view hex_digits = "0123456789ABCDEF";
  std::string text;
  while (!name.empty()) {
    const std::size_t size = size_of_first_character(name);
    if (size == 0 || begins_with_an_escape(name)) {
      const auto byte = static_cast<unsigned char>(name.front());
      text += {'\\', 'x', hex_digits[byte / 16U], hex_digits[byte % 16U]};
    } else {
      text += name.substr(0, size);
    }
    name.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return text;
}

std::string json_string(std::string_view text) {
  constexpr int no_indent = -1;
  return nlohmann::json(text).dump(no_indent, ' ', /*ensure_ascii=*/false,
                                   nlohmann::json::error_handler_t::replace);
}

std::string on_one_line(std::string_view text) {
  std::string line(text);
  std::replace_if(line.begin(), line.end(), [](unsigned char c) { return c < ' '; }, ' ');
  return line;
}

report report::of(const ct::verdict& verdict, const ct::game& game, const peg_names& labels) {
  report found{.fault = verdict.fault,
               .moves_played = verdict.moves_played,
               .illegal_move = verdict.illegal_move(),
               .line = verdict.line(),
               .record = std::string(verdict.record()),
               .first_peg_number = verdict.first_peg_number()};
  const std::optional<int> first_peg = found.first_peg_number;
  const peg_names numbers = first_peg ? peg_names::numbered(*first_peg, game.pegs()) : peg_names();
  const ct::peg_labels names = (first_peg ? numbers : labels).names();
  ct::write_to(found.message, verdict, names);
  if (found.illegal_move != 0) found.picture = picture_of(game.where(), game.pegs(), names);
  if (!found.is_unreadable()) found.where = game.where();
  return found;
}

report report::unreadable(const std::string& why) {
  return {.fault = ct::fault::unreadable, .message = why + "."};
}

void report::add_to_sentence(const std::string& words) {
  message.insert(message.size() - 1, words);
}

std::string report::as_one_line() const {
  std::string text = is_wrong() ? "Not solved. " + message : message;
  if (lines) text += " The list was found on " + lines->in_words() + ".";
  if (!hint.empty()) text += " " + hint;  // It comes last, as it may end in options to paste.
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
  if (lines) text += "The list was found on " + lines->in_words() + ".\n";
  if (first_peg_number)
    text += "Pegs were read as numbered from " + std::to_string(*first_peg_number) + ".\n";
  if (pattern_is_news) text += "The pattern of the moves is " + *pattern + "\n";
  return text + picture;
}

std::string report::as_json(const origin& about) const {
  std::string members;
  const auto add = [&](std::string_view key, const std::string& value) {
    if (!members.empty()) members += ", ";
    members += json_string(key) + ": " + value;
  };
  std::string fault_name;
  ct::write_to(fault_name, fault);

  if (about.id) add("id", *about.id);
  if (about.file) add("file", json_string(name_as_text(*about.file)));
  add("solved", solved() ? "true" : "false");
  add("fault", json_string(fault_name));
  add("moves_played", std::to_string(moves_played));
  add("shortest", shortest.value_or("null"));
  add("move", illegal_move != 0 ? std::to_string(illegal_move) : "null");
  add("line", line != 0 ? std::to_string(line) : "null");
  add("record", line != 0 ? json_string(record) : "null");
  add("pattern", pattern ? json_string(*pattern) : "null");
  add("first_peg_number", first_peg_number ? std::to_string(*first_peg_number) : "null");
  if (lines)
    add("lines", "[" + std::to_string(lines->first) + ", " + std::to_string(lines->last) + "]");
  add("message", json_string(hint.empty() ? message : message + " " + hint));
  add("position", position ? json_string(*position) : "null");
  add("moves_left", moves_left.value_or("null"));
  return "{" + members + "}\n";
}

}  // namespace program
