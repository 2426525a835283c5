// The JSON of one task.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace program {

/// The members of the object on a line, with no more depth than a task can use. Refuses anything
/// else. The `id` is set as JSON even then, if it came before the mistake.
nlohmann::json parse_task(const std::string& line, std::optional<std::string>& id);

}  // namespace program
