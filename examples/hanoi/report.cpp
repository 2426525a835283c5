#include "report.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <boost/property_tree/json_parser.hpp>

namespace program {
namespace {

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
  const std::size_t floor = picture.find("\n-") + 1;  // Its widest line.
  return picture.find('\n', floor) - floor <= columns ? picture : "";
}

std::string in_words(const line_span& lines) {
  const std::string first = std::to_string(lines.first);
  return "The list was found on " +
         (lines.first == lines.last ? "line " + first
                                    : "lines " + first + " to " + std::to_string(lines.last)) +
         ".";
}

}  // namespace

std::string on_one_line(std::string_view text) {
  std::string line = as_utf8(text);
  std::replace_if(line.begin(), line.end(), [](unsigned char c) { return c < ' '; }, ' ');
  return line;
}

report report::of(const ct::verdict& verdict, const ct::game& game, const peg_names& labels,
                  std::optional<int> first_peg_number) {
  report found{verdict.fault, verdict.moves_played, verdict.illegal_move(), verdict.line(),
               std::string(verdict.record())};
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

void report::blame(std::uint64_t on_line, std::string_view text) {
  constexpr std::size_t longest = 120;
  line = on_line;
  record =
      boost::trim_copy(on_one_line(text.substr(0, longest))) + (text.size() > longest ? "..." : "");
  message.insert(message.size() - 1, " (line " + std::to_string(line) + ": \"" + record + "\")");
}

std::string report::as_one_line() const {
  const bool is_wrong = !solved() && fault != ct::fault::unreadable;
  return (is_wrong ? "Not solved. " : "") + message + (hint.empty() ? "" : " " + hint) +
         (lines ? " " + in_words(*lines) : "");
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
  const auto or_null = [](bool known, const std::string& value) { return known ? value : "null"; };
  std::string name;
  ct::write_to(name, fault);
  return "{" + (file ? "\"file\": " + json_string(*file) + ", " : "") +
         "\"solved\": " + (solved() ? "true" : "false") + ", \"fault\": " + json_string(name) +
         ", \"moves_played\": " + std::to_string(moves_played) +
         ", \"shortest\": " + shortest.value_or("null") +
         ", \"move\": " + or_null(illegal_move != 0, std::to_string(illegal_move)) +
         ", \"line\": " + or_null(line != 0, std::to_string(line)) +
         ", \"record\": " + or_null(line != 0, json_string(record)) + ", \"first_peg_number\": " +
         or_null(first_peg_number.has_value(), std::to_string(first_peg_number.value_or(0))) +
         (lines ? ", \"lines\": [" + std::to_string(lines->first) + ", " +
                      std::to_string(lines->last) + "]"
                : "") +
         ", \"message\": " + json_string(hint.empty() ? message : message + " " + hint) + "}\n";
}

}  // namespace program
