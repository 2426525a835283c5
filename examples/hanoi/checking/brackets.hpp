// What the brackets of a text hold: lists of moves, or pictures of where the disks are.
#pragma once

#include <vector>

#include "found_list.hpp"
#include "manuscript.hpp"

namespace program {

/// Returns the lists of bracket groups in a part, such as [[1, 0, 2], [2, 0, 1]], in order. It also
/// blanks positions such as [[3, 2], [], [1]] and "A: [3, 2]", whose piles could pass for moves.
std::vector<found_list> sort_out_brackets(manuscript& text, stretch part);

}  // namespace program
