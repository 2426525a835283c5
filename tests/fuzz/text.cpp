// A libFuzzer target for the reader, the finder, patterns and --jsonl. The first byte picks the
// puzzle.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cthanoi/print.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "../../examples/hanoi/checking/checker.hpp"
#include "../../examples/hanoi/checking/tasks.hpp"
#include "../../examples/hanoi/io/utf8.hpp"

namespace ct = cthanoi;

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void require_sound(const program::report& found, const program::origin& about) {
  require(found.message.ends_with('.'));
  require(nlohmann::json::accept(found.as_json(about)));
  if (found.lines) require(found.lines->first <= found.lines->last);
  if (found.solved()) require(found.moves_left == "0");
}

/// The program refuses any other before it judges it.
bool is_plain_text(std::string_view text) {
  try {
    program::require_plain_text(text, "it");
    return true;
  } catch (const program::unusable&) {
    return false;
  }
}

void try_library(const program::question& asked, std::string_view text) {
  const ct::verdict result =
      ct::verify(asked.tower(), ct::labelled_text{text, asked.labels().names()});
  if (result) require(result.moves_played >= ct::move_count(asked.tower()));
  if (!result && result.fault != ct::fault::unfinished) require(result.line() != 0);
  require(result.message().view().ends_with('.'));
}

void try_program(const program::arguments& given, const program::question& asked,
                 std::string_view text) {
  const program::report found = program::checker(given).judge(std::string(text));
  require_sound(found, {.file = std::string(text.substr(0, 20))});
  if (found.solved()) require(found.moves_played >= ct::move_count(asked.tower()));
  if (found.is_unreadable()) require(!found.hint.empty());
  if (found.is_unreadable() || !given.formats.empty()) return;

  program::arguments by_its_pattern = given;
  by_its_pattern.formats = {*found.pattern};
  const program::report again = program::checker(by_its_pattern).judge(std::string(text));
  require(again.fault == found.fault && again.moves_played == found.moves_played);
}

void try_patterns(program::arguments given, const program::question& asked, std::string_view text) {
  const std::string_view first_line = text.substr(0, text.find('\n'));
  for (const char* pattern : {"{disk}{to}", "{from} {to}", "{step}. go {from}>{to};"}) {
    given.formats = {pattern, "{to} {_} from {from}"};
    try_program(given, asked, text);
  }
  given.formats = {std::string(first_line)};
  static_cast<void>(program::report_or_cause([&] {  // A pattern that is made up may be refused.
    try_program(given, asked, text.substr(first_line.size()));
    return program::report{};
  }));
}

void try_writing(std::string_view pattern, ct::peg_labels names) {
  std::string filled;
  try {
    ct::move_pattern(pattern).write_to(filled, ct::moves<1>[0], 1, names);
  } catch (const ct::hanoi_error&) {
    require(filled.empty());
  }
  if (pattern.find_first_of("{}") == std::string_view::npos) require(filled == pattern);
}

void try_task(std::string_view line) {
  program::task one{};
  one.given.json = true;
  one.given.find = true;
  const program::report found =
      program::report_or_cause([&] { return program::judge_task(one, std::string(line), 1); });
  require_sound(found, {.id = one.id});
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  program::arguments given;
  given.disks = std::to_string(data[0] / 4 % 4);
  given.json = true;
  if (data[0] % 4 == 0) given.labels = "1,2,3";
  if (data[0] % 4 == 1) given.labels = "peg,peg 2,甲";
  if (data[0] % 16 == 7) given.pegs = "30";
  if (data[0] > 191) given.first_disk = "0";
  program::question asked(given);
  asked.require_disks(given.disks, ct::max_disks);

  try_library(asked, text);
  try_patterns(given, asked, text);
  try_writing(text, asked.labels().names());
  try_task(text);
  given.find = data[0] % 8 < 4;
  if (is_plain_text(text)) try_program(given, asked, text);
  return 0;
}
