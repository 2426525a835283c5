// Finding the answer in a text that has other things in it.
//
// The finder only chooses a part and blanks the prose in it. The library's reader then judges that
// part as strictly as any text. The steps are in these files:
//   answer_block   the author's own marks, which win
//   brackets       lists in brackets, and positions
//   sightings      all other moves, in brief
//   splitting      where those form lists
//   part           what beside the chosen list belongs to it
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "manuscript.hpp"
#include "report.hpp"

namespace program {

/// Judges a text that is one list, and that begins on some line of a longer one.
using list_judge = std::function<report(const reading::passage& list)>;

/// The report on the answer, with its `lines`, or nothing if nothing looks like a move. It takes
/// time in proportion to the text, and leaves parts of the text blank.
std::optional<report> judge_answer(manuscript& text, const list_judge& judge_list);

}  // namespace program
