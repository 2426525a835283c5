// Whether a table is too long to store.
#pragma once

#include <cstdint>

#include "../counting/bounded.hpp"
#include "../counting/move_count.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/puzzle.hpp"
#include "codec.hpp"

namespace cthanoi::detail {

/// Whether a puzzle's solution has at most `most` moves.
constexpr bool has_at_most(std::uint64_t most, const puzzle& problem) {
  const bounded<std::uint64_t> count = count_moves<std::uint64_t>(problem);
  return count.fits && count.value <= most;
}

/// On a small chip, the address space ends before the library's own limits do.
template <codec Codec, puzzle P>
constexpr puzzle addressable_or_empty() {
  constexpr bool fits = has_at_most(largest_object / sizeof(typename Codec::code), P);
  static_assert(fits,
                "cthanoi: a table holds at most PTRDIFF_MAX bytes (32767 with 16-bit addresses); "
                "use solution_of from tables.hpp, which stores nothing");
  return fits ? P : puzzle{};
}

}  // namespace cthanoi::detail
