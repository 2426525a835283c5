// From a list that was found to the part of the text that is judged.
#pragma once

#include <optional>
#include <span>

#include "found_list.hpp"
#include "manuscript.hpp"

namespace program {

struct judged_part {
  stretch moves;  // The list, and whatever beside it looks like one of its moves.
  stretch all;    // Those, with a header or a count that belongs to them.
};

/// Widens a list as far as its lines look alike, within `limits` and short of the other `lists`.
judged_part part_around(const manuscript& text, const found_list& list,
                        std::span<const found_list> lists, stretch limits);

/// Blanks whatever in a part cannot be a move of its list. The reader must account for the rest.
/// Returns where the prose first says something like "oops" between two moves, if it does.
std::optional<offset> blank_prose(manuscript& text, const found_list& list, stretch part);

}  // namespace program
