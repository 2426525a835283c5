// From a position back to the number of moves that lead to it.
#pragma once

#include <cstdint>
#include <optional>

#include "../counting/move_count.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "task.hpp"

namespace cthanoi {

/// The k for which `position_after(problem, k) == where`, or nothing if the solution does not pass
/// through that position. Only k need fit `Index`.
template <integer_like Index = std::uint64_t>
[[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::optional<Index> find_position(
    const puzzle& problem, const position& where) {
  detail::require_playable(problem);
  if (where.disks() != problem.disks)
    detail::error::position_and_puzzle_differ_in_number_of_disks();
  if (detail::pegs_needed(where) > problem.pegs) detail::error::no_such_peg();
  detail::task here = detail::task_of(problem);
  if (where == position::tower(problem.disks, problem.from)) return Index{0};

  const auto stand_on = [&](int below, int largest, peg on) {
    while (largest > below && where.peg_of(largest) == on) --largest;
    return largest == below;
  };
  const auto strays = [&](const detail::task& move) {
    return move.steps() == 0 && where.peg_of(move.smaller + 1) != move.from &&
           where.peg_of(move.smaller + 1) != move.to;
  };
  if (here.disks == 0 || strays(here)) return std::nullopt;

  // Each step carries the small disks or the large ones. It is under way if the others are waiting
  // where the steps before it left them.
  detail::bounded<Index> k{Index{0}, true};
  while (here.steps() > 0) {
    const int parked = here.smaller + here.step(0).disks, all = here.smaller + here.disks;
    peg small_on = here.from, large_on = here.from;
    for (int step = 0;; ++step) {
      if (step == here.steps()) return std::nullopt;
      const detail::task next = here.step(step);
      const bool is_small = next.smaller == here.smaller;
      if (!strays(next) &&
          (is_small ? stand_on(parked, all, large_on) : stand_on(here.smaller, parked, small_on))) {
        here = next;
        break;
      }
      k += next.length<Index>();
      (is_small ? small_on : large_on) = next.to;
    }
  }
  if (where.peg_of(here.smaller + 1) == here.to) k += here.length<Index>();
  return k.or_error();
}

}  // namespace cthanoi
