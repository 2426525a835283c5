// Where does one list of moves end, and the next begin? A heading may stand between two parts of a
// list, or between a draft and the answer. Playing the moves tells which.
#pragma once

#include <map>
#include <vector>

#include "found_list.hpp"
#include "manuscript.hpp"
#include "sightings.hpp"

namespace program {

/// The lists in the moves that were sighted, in no particular order.
std::vector<found_list> split_into_lists(const manuscript& text, std::map<form, trail> trails);

}  // namespace program
