// The solution of a puzzle that is a constant, with nothing stored.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../counting/move_count.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/move_range.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "fixed_descent.hpp"
#include "task.hpp"

namespace cthanoi {
namespace detail {

/// A small chip counts in a wider type only if it must.
template <puzzle P, class Narrow, class Wider>
using index_for = std::conditional_t<count_moves<Narrow>(P).fits, Narrow, Wider>;

/// The `move_cursor` of `solution_of`. It finds each move on its own, so an iterator is only an
/// index.
template <puzzle P>
struct fixed_cursor {
  using index_type = index_for<P, std::size_t, index_for<P, std::uint32_t, std::uint64_t>>;

  static constexpr index_type size() noexcept { return length; }
  static constexpr void seek(index_type /*k*/) noexcept {}
  static constexpr void advance(index_type /*k*/) noexcept {}
  static constexpr disk_move at(index_type k) noexcept { return get(k); }

  static constexpr disk_move get(index_type k) noexcept {
    return fixed_move_at<task_of(P)>(k, steps_of<task_of(P)>{});
  }

 private:
  static constexpr index_type length = count_moves<index_type>(P).value;
};

template <puzzle P>
constexpr puzzle fit_for_an_index_or_empty() {
  constexpr puzzle solvable = solvable_or_empty<P>();
  constexpr bool fits = count_moves<std::uint64_t>(solvable).fits;
  static_assert(fits,
                "cthanoi: solution_of takes as many moves as 64 bits can count (64 disks on three "
                "pegs, with no rules); use solution<Index>() with a wider type");
  return fits ? solvable : puzzle{};
}

}  // namespace detail

/// The moves of `moves_of<P>` as a random-access view that stores nothing, and has only the code
/// that this puzzle needs.
template <puzzle P>
inline constexpr detail::move_range<detail::fixed_cursor<detail::fit_for_an_index_or_empty<P>()>>
    solution_of{};

}  // namespace cthanoi
