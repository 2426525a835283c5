// From a position back to the number of moves that lead to it.
#pragma once

#include <cstdint>
#include <optional>

#include "../counting/move_count.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "task.hpp"

namespace cthanoi {

/// The k for which `position_after(problem, k) == where`, or nothing if the solution does not pass
/// through that position. Only k need fit `Index`.
template <integer_like Index = std::uint64_t>
[[nodiscard]] constexpr std::optional<Index> find_position(const puzzle& problem,
                                                           const position& where) {
  detail::require_playable(problem);
  if (where.disks() != problem.disks)
    detail::error::position_and_puzzle_differ_in_number_of_disks();
  if (detail::pegs_needed(where) > problem.pegs) detail::error::no_such_peg();
  if (where == position::tower(problem.disks, problem.from)) return Index{0};

  const auto stands_on = [&](const detail::task& these, peg on) {
    int disk = these.smaller + these.disks;
    while (disk > these.smaller && where.peg_of(disk) == on) --disk;
    return disk == these.smaller;
  };
  detail::bounded<Index> k{Index{0}, true};
  detail::task here = detail::task_of(problem);
  while (here.steps() > 0) {  // The larger disks tell which step is under way.
    const detail::task park = here.step(0), rest = here.step(1);
    const int step = stands_on(rest, rest.from) ? 0 : (stands_on(rest, rest.to) ? 2 : 1);
    if (step == 1 && !stands_on(park, park.to)) return std::nullopt;
    for (int done = 0; done < step; ++done) k += here.step(done).length<Index>();
    here = here.step(step);
  }
  if (here.disks == 0 || !(stands_on(here, here.from) || stands_on(here, here.to)))
    return std::nullopt;
  if (stands_on(here, here.to)) k += here.length<Index>();
  return k.or_error();
}

}  // namespace cthanoi
