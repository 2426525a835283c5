// The one C++ file of a C program. It has no code, only read-only data.
#include "steps.h"

#include <cthanoi/tables.hpp>

namespace ct = cthanoi;

constexpr step in_letters(const ct::placed_move& move) {
  return {"ABC"[static_cast<int>(move.from)], "ABC"[static_cast<int>(move.to)]};
}

inline constexpr const auto& table = ct::table_of<ct::puzzle{.disks = 3}, in_letters>;
constinit const step* const steps = table.data();
constinit const size_t step_count = table.size();
