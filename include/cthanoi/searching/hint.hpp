// A hint in a game, where that needs no search.
#pragma once

#include <optional>

#include "../playing/game.hpp"
#include "../solving/route.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/move.hpp"

namespace cthanoi {

/// The first move of a shortest way to a game's goal, or nothing at the goal. With rules or with
/// more than three pegs it refuses, as only a `distance_search` is sure to be right there.
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::optional<disk_move> next_move(const game& played) {
  if (played.pegs() > 3 || played.rules().restricts(3))
    detail::error::hints_with_rules_or_more_pegs_need_a_distance_search();
  return cthanoi::next_move(played.where(), played.goal());
}

}  // namespace cthanoi
