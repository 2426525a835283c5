// The descent of descent.hpp, for a task that is a template argument.
//
// The compiler works out the steps and their lengths. All that is left for a running program is to
// compare `k` with some constants, and then the formula of one classic tower. So it needs no table,
// and has no code for pegs or rules that the task lacks. A classic task is that formula alone.
#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "../vocabulary/compilers.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "classic_tower.hpp"
#include "task.hpp"

namespace cthanoi::detail {

/// The same as `move_in`, but with the narrowest row that holds the tower's pegs. A small chip
/// takes many instructions to shift 64 bits.
template <task Tower>
CTHANOI_DETAIL_INLINE constexpr disk_move move_in_fixed(classic_move move) noexcept {
  constexpr bool has_low_pegs = Tower.from <= peg::d && Tower.to <= peg::d && Tower.spare <= peg::d;
  constexpr unsigned bits = has_low_pegs ? 2 : 8;
  constexpr unsigned one_peg = (1U << bits) - 1;
  using row_type = std::conditional_t<has_low_pegs, std::uint16_t, std::uint64_t>;
  constexpr auto row = static_cast<row_type>(row_of_pegs(Tower, bits));

  // `move.shift` is for a row with 8 bits a peg.
  const unsigned shift = move.shift / (8 / bits);
  const auto from_source_on = static_cast<unsigned>(row >> shift);
  const auto from = static_cast<peg>(from_source_on & one_peg);
  const auto to = static_cast<peg>((from_source_on >> bits) & one_peg);
  return {trusted{}, unsigned{Tower.smaller} + move.disk, from, to};
}

/// How many moves the first `count` steps of a task take.
template <std::unsigned_integral Index>
constexpr Index length_of_steps(const task& whole, int count) {
  Index moves = 0;
  for (int step = 0; step < count; ++step) moves += whole.step(step).length<Index>().value;
  return moves;
}

/// The index at which a step begins.
template <task Task, int Step, std::unsigned_integral Index>
inline constexpr Index first_of = length_of_steps<Index>(Task, Step);

/// Move `k` of a task, where `k` is less than its length. A fold over `||` stops at the first step
/// that ends after that move. For steps of 3, 1 and 3 moves, it does this:
///
///     if      (k < 3) found = move k - 0 of step 0;
///     else if (k < 4) found = move k - 3 of step 1;
///     else if (k < 7) found = move k - 4 of step 2;
///
/// A function that called itself for the next step would be plainer. But on 255 pegs, its calls
/// would nest deeper than a constant expression may.
template <task Task, std::unsigned_integral Index, int... Step>
constexpr disk_move fixed_move_at([[maybe_unused]] Index k, step_list<Step...> /*steps*/) noexcept {
  if constexpr (Task.steps() == 0) {
    return move_of(Task);
  } else if constexpr (is_classic(Task, most_classic_disks)) {
    return move_in_fixed<Task>(classic_move::at(k));
  } else {
    disk_move found{};
    const auto keep = [&found](disk_move move) {
      found = move;
      return true;
    };
    static_cast<void>(((k < first_of<Task, Step + 1, Index> &&
                        keep(fixed_move_at<Task.step(Step)>(k - first_of<Task, Step, Index>,
                                                            steps_of<Task.step(Step)>{}))) ||
                       ...));
    return found;
  }
}

}  // namespace cthanoi::detail
