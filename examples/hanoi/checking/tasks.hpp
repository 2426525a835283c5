// hanoi check --jsonl: one task a line in, and one report a line out.
#pragma once

#include <cstdint>
#include <string>

#include "../commands/arguments.hpp"
#include "../io/output.hpp"
#include "report.hpp"
#include "task.hpp"

namespace program {

/// Reads `line` into `one`, and judges it. Refuses a line that is no task.
report judge_task(task& one, const std::string& line, std::uint64_t line_number);

status check_tasks(const arguments& given, output& out);

}  // namespace program
