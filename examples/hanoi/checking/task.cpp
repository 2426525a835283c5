#include "task.hpp"

#if __has_include(<nlohmann/json.hpp>)

#include <algorithm>
#include <array>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

namespace program {
namespace {

using nlohmann::json;

constexpr std::array<std::string_view, 10> known_keys = {"id",   "text", "disks", "pegs", "labels",
                                                         "from", "to",   "start", "goal", "rules"};

/// Parses a line, and keeps only what a task can use, however deep or large the rest is.
///
/// The id is copied from the line and not from its parsed value, which would round a long number.
json parse_task(const std::string& line, std::optional<std::string>& id) {
  using event = json::parse_event_t;
  std::istringstream input(line);
  std::string key;
  std::size_t value_begin = 0;
  const auto place = [&] {
    return static_cast<std::size_t>(input.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
  };
  const auto keep = [&](int depth, event what, const json& value) {
    const bool opens = what == event::array_start || what == event::object_start;
    if (depth > 1 && opens && key == "labels") throw unusable("\"labels\" must hold only names");
    if (depth != 1) return depth == 0 || key == "labels";
    if (what == event::key) {
      key = value.get<std::string>();
      value_begin = place();
      return std::ranges::find(known_keys, key) != known_keys.end();
    }
    if (key == "id" && !opens) {
      // The parser sees that a number has ended by reading one character more.
      const std::size_t end = place() - (value.is_number() ? 1 : 0);
      const bool is_whole = line.find_first_of(" \t\r,}", end) == end;  // Unlike the 0 of 007.
      const std::string written = line.substr(value_begin, end - value_begin);
      if (is_whole) id = boost::trim_copy_if(written, boost::is_any_of(": \t\r"));
    }
    return true;
  };
  try {
    return json::parse(input, keep);
  } catch (const json::exception&) {
    throw unusable("it is not JSON from byte " + std::to_string(place()) + " on");
  }
}

/// A string or a number, as it would be typed on the command line.
std::string as_typed(const json& value, const std::string& key) {
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_number()) throw unusable("\"" + key + "\" must be a string or a number");
  std::string digits = value.dump();
  if (digits.ends_with(".0")) digits.resize(digits.size() - 2);  // As data frames write 3.
  return digits;
}

std::string labels_as_typed(const json& labels) {
  if (!labels.is_array()) throw unusable("\"labels\" must be an array");
  std::vector<std::string> names;
  for (const json& label : labels) {
    names.push_back(as_typed(label, "labels"));
    if (names.back().find(',') != std::string::npos) throw unusable("a label must have no comma");
  }
  return boost::join(names, ",");
}

}  // namespace

void require_json() {}

void task::read(const std::string& line) {
  json object = parse_task(line, id);
  if (!object.is_object()) throw unusable("it is not a JSON object");
  if (!object["text"].is_string()) throw unusable("it needs \"text\", a string");
  text = std::move(object["text"].get_ref<std::string&>());

  const auto has = [&](const char* key) { return !object[key].is_null(); };
  if (has("from") && has("start")) throw unusable(R"(give "from" or "start", not both)");
  if (has("to") && has("goal")) throw unusable(R"(give "to" or "goal", not both)");
  // Where a line says how its puzzle starts or ends, the command line does not.
  if (has("disks") || has("start")) given.start.reset();
  if (has("disks") || has("to")) given.goal.reset();
  if (has("start")) given.from.reset();

  const auto take = [&](const char* key, arguments::text& option) {
    if (has(key)) option = as_typed(object[key], key);
  };
  take("disks", given.disks);
  take("pegs", given.pegs);
  take("from", given.from);
  take("to", given.to);
  take("start", given.start);
  take("goal", given.goal);
  take("rules", given.rules);
  if (has("labels")) given.labels = labels_as_typed(object["labels"]);
  if (!given.disks && !given.start) throw unusable(R"(it needs "disks" or "start")");
  if (given.goal && !given.start) throw unusable(R"("goal" needs "start")");
}

}  // namespace program

#else

void program::require_json() {
  throw unusable("--jsonl needs nlohmann/json, which this program was built without");
}

void program::task::read(const std::string& /*line*/) { require_json(); }

#endif
