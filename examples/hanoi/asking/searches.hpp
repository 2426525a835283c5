// Searches that are done once, and shared by all the questions with the same goal.
#pragma once

#include <cthanoi/cthanoi.hpp>

#include "peg_names.hpp"

namespace program {

/// The result only points at the distances, and is valid until the next call.
ct::distance_search distances_to(const ct::position& goal, int pegs, const ct::move_rules& rules);

}  // namespace program
