// Checking a static table that is too long for one constant evaluation.
#pragma once

#include <array>
#include <cstddef>

#include "../tables/pages.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/puzzle.hpp"
#include "replay.hpp"
#include "verdict.hpp"

namespace cthanoi {
namespace detail {

template <class T>
concept table_of_moves = range_of_moves<T> && requires(T& table) {
  std::size(table);
  std::begin(table) + 1;
};

template <puzzle P, const auto& Table>
struct replay_job {
  static constexpr std::size_t page_size = 2048;
  static constexpr auto size = static_cast<std::size_t>(std::size(Table));
  static constexpr std::size_t pages = size / page_size + 1;

  static constexpr replay start() { return replay(P); }

  static constexpr replay next(replay game, std::size_t page) {
    const auto first = std::begin(Table) + static_cast<std::ptrdiff_t>(page * page_size);
    const std::size_t count = page + 1 < pages ? page_size : size % page_size;
    game.play(first, first + static_cast<std::ptrdiff_t>(count));
    return game;
  }
};

template <puzzle P, const auto& Table>
constexpr verdict verify_table() {
  if constexpr (assert_playable<P>()) {
    return last_state<replay_job<P, Table>>.result();
  } else {
    return {};
  }
}

}  // namespace detail

/// The verdict of `verify(P, Table)` on a static random-access table, however long it is. It
/// replays every move and assumes nothing about their pattern.
template <puzzle P, const auto& Table>
  requires detail::table_of_moves<decltype(Table)>
inline constexpr verdict verified = detail::verify_table<P, Table>();

}  // namespace cthanoi
