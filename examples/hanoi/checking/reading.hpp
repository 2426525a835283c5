// The library's reader, which the program shares with `verify`.
#pragma once

#include <cthanoi/cthanoi.hpp>
#include <optional>
#include <string>
#include <vector>

namespace program {

namespace ct = cthanoi;
namespace reading = cthanoi::detail::reading;

/// Those of --format. With none, the pattern is inferred.
using patterns = std::vector<reading::pattern>;

/// As --format takes it.
std::string text_of(const reading::pattern& form);

/// What the judge has said of a text, or of a part of one.
struct outcome : reading::judgement {
  std::optional<reading::pattern> inferred{};
  std::optional<ct::verdict>
      overruled{};  ///< That on the last list, if other text casts doubt on it.
};

outcome judge_by(reading::candidate inferred, const reading::lexer& text,
                 const reading::setting& puzzle);

outcome judge_by(const patterns& stated, const reading::lexer& text,
                 const reading::setting& puzzle);

}  // namespace program
