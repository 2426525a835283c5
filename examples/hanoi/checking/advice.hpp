// Each refusal says how to settle it.
#pragma once

#include <string>

#include "../commands/arguments.hpp"
#include "reading.hpp"

namespace program {

/// What the user might try, in whole sentences, or nothing. `part` is the text that was judged.
std::string advice_on(const outcome& judged, const reading::lexer& part, const arguments& given,
                      const reading::setting& puzzle);

}  // namespace program
