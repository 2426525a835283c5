// A static array of the user's own type, with a row for each move.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "../paging/immediate.hpp"
#include "../paging/owner.hpp"
#include "../paging/tabulate.hpp"
#include "../solving/task.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "moves.hpp"
#include "placed_move.hpp"
#include "sizes.hpp"
#include "spread.hpp"

namespace cthanoi {
namespace detail {

template <class Function>
using row_of = std::remove_cvref_t<decltype(std::declval<const Function&>()(placed_move{}))>;

/// Hands each move in turn to the user's function, and checks a sample of what it hands over. The
/// heights are running counts, so a peg that is miscounted stays wrong, and any later sample that
/// touches it shows the mistake.
template <puzzle P, auto Function>
struct row_maker {
  static constexpr const disk_move* list = moves_of<P>.data();
  static constexpr std::size_t stride = spread{.length = moves_of<P>.size(), .wanted = 8}.stride();

  int heights[static_cast<std::size_t>(P.pegs)]{};
  bool all_right = true;

  constexpr row_maker() { heights[index_of(P.from)] = P.disks; }

  CTHANOI_DETAIL_IMMEDIATE row_of<decltype(Function)> operator()(std::size_t k) {
    const disk_move& move = list[k];
    placed_move placed{.disk = move.disk,
                       .from = move.from,
                       .to = move.to,
                       .index = k,
                       .from_height = --heights[static_cast<int>(move.from)],  // Without the disk.
                       .to_height = heights[static_cast<int>(move.to)]++};     // Before it arrives.
    if (k % stride == 0 && placed != placed_by_descent(task_of(P), k)) all_right = false;
    return Function(static_cast<placed_move&&>(placed));  // Before clang 17, write constexpr.
  }
};

template <puzzle P, auto Function, class Owner>
constexpr const auto& checked_rows() {
  using job = rows_job<moves_of<P>.size(), default_value<row_maker<P, Function>, Owner>>;
  constexpr const auto& rows = table_from<job>();
  if constexpr (!rows.empty()) {
    static_assert(final_state<job>.function.all_right,
                  "cthanoi: the stored table failed its check");
  }
  return rows;
}

template <puzzle P>
constexpr puzzle fit_for_rows_or_empty() {
  constexpr puzzle solvable = solvable_or_empty<P>();
  constexpr bool fits = has_at_most(max_table_of_moves, solvable);
  static_assert(
      fits, "cthanoi: table_of holds at most 262143 moves (18 disks on three pegs, with no rules)");
  return fits ? solvable : puzzle{};
}

}  // namespace detail

/// Takes a `placed_move`, and returns a value that can be copied.
template <class T>
concept move_function = std::copy_constructible<detail::row_of<T>>;

/// A `const std::array` of what a constexpr function returns for each move of `moves_of<P>`.
template <puzzle P, move_function auto Function,
          class Owner = typename detail::owner_of<Function>::type>
inline constexpr const auto& table_of =
    detail::checked_rows<detail::fit_for_rows_or_empty<P>(), Function, Owner>();

}  // namespace cthanoi
