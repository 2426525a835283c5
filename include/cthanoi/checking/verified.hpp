// Checking a static table that is too long for one constant evaluation.
#pragma once

#include <array>
#include <cstddef>

#include "../adapting/any_list.hpp"
#include "../paging/pace.hpp"
#include "../paging/pages.hpp"
#include "../paging/stuck.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "../vocabulary/verdict.hpp"
#include "list_kind.hpp"
#include "named_verdict.hpp"
#include "page_names.hpp"
#include "page_replay.hpp"
#include "replay.hpp"

namespace cthanoi {
namespace detail {

template <class T>
concept has_size = requires(T& table) { std::size(table); };

template <class T>
concept has_distance =
    requires(T& table) { range_for::end_of(table) - range_for::begin_of(table); };

/// A range whose length is known, and in which a page can be found by a jump.
template <class T>
concept random_access = any_range<T> && (has_size<T> || has_distance<T>) &&
                        requires(T& table) { range_for::begin_of(table) + 1; };

template <random_access T>
constexpr std::size_t length_of(const T& table) {
  if constexpr (has_size<const T>) {
    return static_cast<std::size_t>(std::size(table));
  } else {
    return static_cast<std::size_t>(range_for::end_of(table) - range_for::begin_of(table));
  }
}

/// The job of playing every move of a table. Its items are the moves.
template <puzzle P, const auto& Table>
struct replay_job {
  static constexpr std::size_t items = detail::length_of(Table);
  static constexpr pace first_pace{2048};  // A game is large, so its pages are too.

  static constexpr replay start() { return {game(P)}; }
  static constexpr bool is_over(const replay& so_far) { return !so_far.legal; }

  template <std::size_t Count>
  static constexpr replay work(replay so_far, std::size_t first) {
    const auto begin = range_for::begin_of(Table) + static_cast<std::ptrdiff_t>(first);
    so_far.play(begin, begin + std::ptrdiff_t{Count});
    return so_far;
  }
};

/// The verdict at the end of a job, whose state has a `result()`.
template <paged_job Job>
constexpr verdict verdict_of() {
  if constexpr (assert_finishes<Job>()) return final_state<Job>.result();
  return {};  // An assertion has failed, and this verdict causes no second error.
}

template <puzzle P, const auto& Table>
constexpr verdict verify_table() {
  if constexpr (assert_playable<P>()) {
    if constexpr (!random_access<decltype(Table)>) {
      return detail::judge(game(P), Table);
    } else if constexpr (!assert_move<element_of<decltype(Table)>>()) {
      return {};
    } else if constexpr (has_page_names<Table>) {
      return verdict_of<page_replay_job<P, Table>>();
    } else {
      return verdict_of<replay_job<P, Table>>();
    }
  }
  return {};  // An assertion has failed, and this verdict causes no second error.
}

template <puzzle P, const auto& Table>
inline constexpr verdict table_verdict = verify_table<P, Table>();

/// It also lets in an array of anything else, so that it gets the error that says what a move is.
template <class T>
concept table_to_verify =
    list_of_moves<T> || requires(T table) { std::begin(table) + std::size(table); };

}  // namespace detail

/// The verdict of `verify(P, Table)` on a static list, which may be of any length if it has random
/// access. It assumes nothing about their pattern, but equal pages of an array are played once.
template <puzzle P, const auto& Table>
  requires detail::table_to_verify<decltype(Table)>
inline constexpr const verdict& verified = detail::named_verdict<detail::table_verdict<P, Table>>;

}  // namespace cthanoi
