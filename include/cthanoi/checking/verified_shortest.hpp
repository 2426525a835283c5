// Is this static table a shortest solution?
#pragma once

#include <cstdint>

#include "../counting/move_count.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "../vocabulary/verdict.hpp"
#include "named_verdict.hpp"
#include "verified.hpp"
#include "verify_shortest.hpp"

namespace cthanoi {
namespace detail {

template <puzzle P, const auto& Table>
constexpr verdict verify_shortest_table() {
  if constexpr (solvable_or_empty<P>() == P) {
    return no_longer_than(count_moves<std::uint64_t>(P), verify_table<P, Table>());
  } else {
    return {};  // An assertion has failed, and this verdict causes no second error.
  }
}

template <puzzle P, const auto& Table>
inline constexpr verdict shortest_table_verdict = verify_shortest_table<P, Table>();

}  // namespace detail

/// As `verified`, but a solution longer than `move_count(P)` is `fault::too_long`.
template <puzzle P, const auto& Table>
  requires detail::table_to_verify<decltype(Table)>
inline constexpr const verdict& verified_shortest =
    detail::named_verdict<detail::shortest_table_verdict<P, Table>>;

}  // namespace cthanoi
