#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <cctype>
#include <cthanoi/tables.hpp>
#include <sstream>
#include <string>
#include <vector>

namespace program {
namespace {

constexpr const char* examples = R"(
Examples:
  hanoi moves 3                           the seven moves, as A->C
  hanoi moves 3 --format '{from} {to}' --labels 1,2,3
  hanoi moves 64 --skip 1000000000000000000 --take 5
  hanoi moves --start CCA --goal AAC      a shortest way between two positions
  hanoi moves 3 --rules adjacent          only to the next peg
  hanoi count 64 --pegs 4                 18433
  hanoi table 12 --pegs 5
  hanoi check 3 answer.txt                is this a solution?
  hanoi check 3 --find --shortest *.txt   one line for each essay
  hanoi check --jsonl --find runs.jsonl   one report for each line's puzzle and text
  hanoi show 4 --after 5
  hanoi show 4 --as svg > hanoi.svg

Exit status: 0 done, 1 not a solution, 2 unusable arguments or input, or a failed write.
)";

/// Adds an option whose value stays text, as CLI11 would read 010 as eight and has no integers of
/// any size. `kind` stands for the value in the help.
CLI::Option* add_text(CLI::App* command, const std::string& name, const std::string& kind,
                      arguments::text& value, const std::string& help) {
  const auto store = [&value](const std::string& text) { value = text; };
  return command->add_option_function<std::string>(name, store, help)->type_name(kind);
}

/// Adds a command, with what every command takes.
CLI::App* add_command(CLI::App& app, const char* name, const char* help, arguments& given) {
  CLI::App* command = app.add_subcommand(name, help);
  add_text(command, "N", "", given.disks, "The number of disks");
  add_text(command, "--pegs", "P", given.pegs,
           "The number of pegs (default: 3, or one for each label)");
  add_text(command, "--rules", "RULES", given.rules,
           "adjacent, cyclic, or the allowed moves, such as AB,BC,CA (default: any)");
  return command;
}

/// The options that say where a tower starts and ends.
void add_pegs_of_a_tower(CLI::App* command, arguments& given) {
  add_text(command, "--from", "X", given.from, "The source peg (default: the first)");
  add_text(command, "--to", "Y", given.to,
           "The target peg (default: the last, or from there the first)");
  add_text(command, "--labels", "LIST", given.labels,
           "The pegs' names, such as 1,2,3 (default: A to Z)");
}

/// The same, and those for any start and goal.
void add_ends(CLI::App* command, arguments& given) {
  add_pegs_of_a_tower(command, given);
  auto* start = add_text(command, "--start", "POSITION", given.start,
                         "In place of N: each disk's peg, smallest first, such as CCA");
  auto* goal = add_text(command, "--goal", "POSITION", given.goal,
                        "Where they go (default: the tower on --to)");
  start->excludes("--from");
  goal->needs(start)->excludes("--to");
}

CLI::App* add_moves(CLI::App& app, arguments& given) {
  auto* moves =
      add_command(app, "moves", "List a solution; without N, for each number read", given);
  add_ends(moves, given);
  auto* json = moves->add_flag("--json", given.json, "Write [[disk, from, to], ...], pegs from 0");
  auto* format = add_text(moves, "--format", "PATTERN", given.format,
                          "With {disk}, {from}, {to} and {step} (default: {from}->{to})");
  auto* end =
      add_text(moves, "--end", "TEXT", given.end, "Follows every move (default: a newline)");
  format->excludes(json);
  end->excludes(json);
  add_text(moves, "--skip", "K", given.skip, "Jump over the first K moves");
  add_text(moves, "--take", "M", given.take, "Stop after M moves");
  return moves;
}

CLI::App* add_count(CLI::App& app, arguments& given) {
  auto* count =
      add_command(app, "count", "Count the moves; without N, for each number read", given);
  add_ends(count, given);
  return count;
}

CLI::App* add_table(CLI::App& app, arguments& given) {
  auto* table = add_command(app, "table", "List 'n count' for n = 0..N", given);
  table->get_option("N")->required();
  add_pegs_of_a_tower(table, given);
  return table;
}

CLI::App* add_check(CLI::App& app, arguments& given) {
  auto* check = add_command(app, "check", "Judge a list of moves", given);
  check->add_option("FILE", given.files, "The moves as text (default: standard input)")
      ->type_name("");
  add_ends(check, given);
  check->add_flag("--json", given.json, "Report as one JSON object for each file");
  check->add_flag("--jsonl", given.jsonl,
                  R"(In place of N: each line is a task, as {"id": 7, "disks": 3, "text": "..."})");
  check->add_flag("--find", given.find, "Take the last list in a text that has other things in it");
  check
      ->add_option("--format", given.formats,
                   "Read moves by a pattern, with {_} for text to pass over; it may be repeated")
      ->type_name("PATTERN")
      ->allow_extra_args(false);
  add_text(check, "--encoding", "NAME", given.encoding,
           "The input's encoding as iconv names it, such as UTF-16 (default: UTF-8)");
  auto* first_disk = add_text(check, "--first-disk", "K", given.first_disk,
                              "The number of the smallest disk (default: 1)");
  first_disk->check(CLI::IsMember({"0", "1"}));
  check->add_flag("--shortest", given.shortest, "A longer solution has status 1");
  return check;
}

CLI::App* add_show(CLI::App& app, arguments& given) {
  auto* show = add_command(app, "show", "Draw a position, or animate the solution", given);
  add_ends(show, given);
  add_text(show, "--after", "K", given.after, "The position after K moves");
  show->add_option("--as", given.as, "An SVG without --after is animated (default: text)")
      ->check(CLI::IsMember({"text", "svg", "position"}));
  return show;
}

/// Parses the arguments so that each value arrives as it was typed.
///
/// CLI11 gives meanings of its own to values such as [a,b], [[]], {} and the empty one of `--end=`.
/// All of those end in punctuation. So such an argument is disguised by one more byte at its end,
/// which each option takes off again, and so does a message that quotes it.
void parse_verbatim(CLI::App& app, int argc, char** argv) {
  constexpr char disguise = '\x01';
  const auto undisguise = [](std::string text) {
    if (text.ends_with(disguise)) text.pop_back();
    return text;
  };
  for (CLI::App* command : app.get_subcommands({})) {
    for (CLI::Option* option : command->get_options()) option->transform(undisguise);
  }

  std::vector<std::string> last_first;  // The order in which CLI11 takes them.
  for (int k = argc - 1; k > 0; --k) {
    std::string word = argv[k];
    const auto end = static_cast<unsigned char>(word.empty() ? ' ' : word.back());
    const bool is_at_risk =
        std::ispunct(end) != 0 && end != '-';  // "-" and "--" keep their meanings.
    if (is_at_risk || end == disguise) word += disguise;
    last_first.push_back(word);
  }
  try {
    app.parse(last_first);
  } catch (const CLI::Success&) {
    throw;
  } catch (const CLI::Error& error) {
    std::string message = error.what();
    std::erase(message, disguise);
    throw unusable(message);
  }
}

std::string version() {
  return "hanoi " + std::to_string(CTHANOI_VERSION_MAJOR) + "." +
         std::to_string(CTHANOI_VERSION_MINOR) + "." + std::to_string(CTHANOI_VERSION_PATCH);
}

}  // namespace

status obey_command_line(int argc, char** argv, output& out) {
  CLI::App app("The Tower of Hanoi: moves, counts, checks and pictures.", "hanoi");
  app.set_version_flag("--version", version());
  app.require_subcommand(0, 1);

  arguments given;
  const CLI::App* moves = add_moves(app, given);
  const CLI::App* count = add_count(app, given);
  const CLI::App* table = add_table(app, given);
  const CLI::App* check = add_check(app, given);
  const CLI::App* show = add_show(app, given);

  try {
    parse_verbatim(app, argc, argv);
  } catch (const CLI::Success& request) {  // --help or --version
    std::ostringstream text;
    app.exit(request, text, text);
    out.append(text.str());
    // The examples are no footer of CLI11's, as it would wrap them like prose.
    if (request.get_name() != "CallForVersion") out.append(examples);
    return status::done;
  }

  if (moves->parsed()) return moves_command(given, out);
  if (count->parsed()) return count_command(given, out);
  if (table->parsed()) return table_command(given, out);
  if (check->parsed()) return check_command(given, out);
  if (show->parsed()) return show_command(given, out);
  throw unusable("give moves, count, table, check or show; see --help");
}

}  // namespace program
