// Solutions as static tables in which a move is one small number.
#pragma once

#include <cstdint>

#include "../solving/task.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move_range.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "build.hpp"
#include "codec.hpp"
#include "lookup_check.hpp"
#include "sizes.hpp"
#include "stored.hpp"
#include "stored_cursor.hpp"

namespace cthanoi {
namespace detail {

template <puzzle P>
constexpr puzzle fit_for_packing_or_empty() {
  constexpr puzzle solvable = solvable_or_empty<P>();
  constexpr std::uint64_t on_three = (std::uint64_t{1} << max_packed_disks) - 1;
  constexpr bool fits = has_at_most(solvable.pegs == 3 ? on_three : max_packed_moves, solvable);
  static_assert(fits,
                "cthanoi: a packed table holds at most 26 disks on three pegs (67108863 moves, "
                "whatever the rules), or 16777215 moves on more (203 disks on four); use "
                "solution_of, which stores nothing");
  return addressable_or_empty<packed_codec<solvable>, fits ? solvable : puzzle{}>();
}

/// Unlike that of a `std::array`, the `[k]` of a packed table is ours, and so is checked too.
template <puzzle P>
constexpr auto checked_view() {
  using digits = packed_codec<P>;
  using cursor = stored_cursor<digits, checked_bytes<digits, P>()>;
  if constexpr (!cursor::empty) {
    // Wrong bytes have had their error.
    constexpr bool has_right_bytes = is_solution<digits, P, solution_bytes<digits, task_of(P)>>();
    static_assert(!has_right_bytes || lookups_hold<cursor, task_of(P)>(),
                  "cthanoi: the stored table failed its check");
  }
  return move_range<cursor>{};
}

/// The view holds nothing, as its type names the bytes.
template <puzzle P>
inline constexpr auto packed_view = checked_view<P>();

}  // namespace detail

/// The moves of `moves_of<P>` as a random-access view of a static table. A move takes one byte
/// on three pegs, and one, two or four on more. The compiler has computed and checked it.
template <puzzle P>
inline constexpr const auto& packed_moves_of =
    detail::packed_view<detail::fit_for_packing_or_empty<P>()>;

/// The same view, from the first peg to the last.
template <int Disks, int Pegs = 3>
inline constexpr const auto& packed_moves = packed_moves_of<puzzle{.disks = Disks, .pegs = Pegs}>;

}  // namespace cthanoi
