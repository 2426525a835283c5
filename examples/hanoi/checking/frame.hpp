// A pattern of --format may leave out the rest of a line, if that has the same words on every line.
#pragma once

#include "reading.hpp"

namespace program {

/// The patterns, each with the words that stand around a move on one line of the text. So the judge
/// need know nothing of this. There are none if no line has a move.
patterns with_the_rest_of_a_line(const patterns& stated, const reading::lexer& text,
                                 const reading::setting& puzzle);

}  // namespace program
