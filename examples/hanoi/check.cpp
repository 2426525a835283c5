// hanoi check.
#define BOOST_BIND_GLOBAL_PLACEHOLDERS  // Silences a note from inside Boost 1.74.

#include <boost/property_tree/json_parser.hpp>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "arguments.hpp"
#include "output.hpp"
#include "question.hpp"

namespace program {
namespace {

constexpr const char* no_moves_hint =
    "No move was found: a peg is one letter or a number, unless --labels names it.";

struct report {
  ct::verdict verdict;
  std::string message;
  ct::position where;
  std::optional<big_int> shortest;
  std::optional<std::uint64_t> first_peg_number;

  [[nodiscard]] bool blames_a_move() const {
    return ct::detail::facts_of(verdict.fault).blames == ct::detail::culprit::move;
  }
};

std::string as_json(const report& found) {
  const auto quoted = [](std::string_view text) {
    return '"' + boost::property_tree::json_parser::create_escapes(std::string(text)) + '"';
  };
  const ct::verdict& verdict = found.verdict;
  const bool has_line = verdict.detail.line != 0;
  const auto or_null = [](bool known, const std::string& value) { return known ? value : "null"; };
  return std::string("{\"solved\": ") + (verdict ? "true" : "false") +
         ", \"fault\": " + quoted(ct::detail::facts_of(verdict.fault).name) +
         ", \"moves_played\": " + std::to_string(verdict.moves_played) + ", \"shortest\": " +
         or_null(found.shortest.has_value(), found.shortest.value_or(0).str()) +
         ", \"move\": " + or_null(found.blames_a_move(), std::to_string(verdict.moves_played + 1)) +
         ", \"line\": " + or_null(has_line, std::to_string(verdict.detail.line)) +
         ", \"record\": " + or_null(has_line, quoted(verdict.detail.record)) +
         ", \"first_peg_number\": " +
         or_null(found.first_peg_number.has_value(),
                 std::to_string(found.first_peg_number.value_or(0))) +
         ", \"message\": " + quoted(found.message) + "}\n";
}

bool fits_a_terminal(int disks, int pegs, ct::detail::labels names) {
  constexpr int columns = 80;
  return pegs * (ct::detail::column_width(disks, pegs, names) + 1) - 1 <= columns;
}

std::string as_text(const report& found, int pegs, ct::detail::labels names) {
  std::string text = (found.verdict ? "" : "Not solved. ") + found.message + "\n";
  if (found.shortest && !found.blames_a_move()) {
    text += pegs <= 4 ? "The shortest solution takes " : "The shortest known solution takes ";
    text += found.shortest->str() + (*found.shortest == 1 ? " move.\n" : " moves.\n");
  }
  if (!found.verdict && found.verdict.moves_played == 0 && !found.blames_a_move()) {
    text += std::string(no_moves_hint) + "\n";
  }
  if (found.first_peg_number) {
    text += "Pegs were read as numbered from " + std::to_string(*found.first_peg_number) + ".\n";
  }
  if (found.blames_a_move() && fits_a_terminal(found.where.disks(), pegs, names)) {
    text += "\n";
    ct::detail::draw_to(text, found.where, pegs, names);
  }
  return text;
}

/// With --start there is no N, so the one positional argument is the file.
arguments with_file_in_place(arguments given) {
  if (!given.start || !given.disks || given.file) return given;
  const bool is_number = given.disks->find_first_not_of("0123456789") == std::string::npos;
  if (!is_number || std::filesystem::exists(*given.disks)) given.file.swap(given.disks);
  return given;
}

}  // namespace

status run_check(const arguments& given, output& out) {
  const arguments sorted = with_file_in_place(given);
  question asked(given);
  asked.require_disks(sorted.disks, ct::max_disks);
  ct::detail::replay game(asked.start(), asked.goal(), asked.pegs());

  const std::string text = read_text(sorted.file);
  ct::detail::reader reader(text, game.disks(), game.pegs(), asked.labels().names());
  report found;
  found.verdict = reader.judge(game);
  found.where = game.where();
  found.first_peg_number = reader.first_peg_number();
  if (asked.has_solution()) found.shortest = asked.move_count();

  // The report calls the pegs what the text calls them.
  const auto numbers =
      peg_labels::numbered(static_cast<int>(found.first_peg_number.value_or(0)), asked.pegs());
  const ct::detail::labels names = (found.first_peg_number ? numbers : asked.labels()).names();
  ct::detail::write(found.message, found.verdict, names);

  if (given.json) out.append(as_json(found));
  if (found.verdict.fault == ct::fault::unreadable) {
    out.flush();
    const bool none_read = found.verdict.moves_played == 0;
    throw unusable(none_read ? found.message + " " + no_moves_hint : found.message);
  }
  if (!given.json) out.append(as_text(found, asked.pegs(), names));
  return found.verdict ? status::done : status::not_a_solution;
}

}  // namespace program
