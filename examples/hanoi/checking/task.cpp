#include "task.hpp"

#include <boost/algorithm/string/join.hpp>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "task_parser.hpp"

namespace program {
namespace {

using nlohmann::json;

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

void task::read(const std::string& line) {
  json object = parse_task(line, id);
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
