// The author's own marks around an answer: <answer> and </answer>.
#pragma once

#include <optional>

#include "manuscript.hpp"

namespace program {

/// What stands inside two of a text's blocks. One that is never closed runs to the end of the text.
struct answer_blocks {
  std::optional<stretch> last{};  ///< The last that is surely a block.

  /// A later one, in a sentence, that shows no move. It may be an answer that cannot be read, or
  /// only an example of the tags.
  std::optional<stretch> doubtful{};
};

answer_blocks answer_blocks_in(const manuscript& text);

}  // namespace program
