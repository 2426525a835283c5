// --find chooses the part of a text to judge: the last answer block, or else the last list.
#pragma once

#include <optional>
#include <string>

#include "reading.hpp"

namespace program {

struct judged_part {
  reading::lexer part;
  outcome judged;
};

/// The result refers to the text, which loses what follows its answer block.
judged_part find_and_judge(std::string& text, ct::peg_labels labels, const patterns& stated,
                           const reading::setting& puzzle);

}  // namespace program
