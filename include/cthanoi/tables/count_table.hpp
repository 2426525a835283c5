// Move counts as a static array.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#include "../counting/move_count.hpp"
#include "../counting/recurrence.hpp"
#include "../counting/tier.hpp"
#include "../vocabulary/integer.hpp"
#include "pages.hpp"
#include "split_table.hpp"

namespace cthanoi {
namespace detail {

/// Counts are built and checked in pages, as one sum in an integer class can take the compiler a
/// thousand steps.
template <integer_like T>
inline constexpr std::size_t rows_a_page = std::is_class_v<T> ? 32 : 1024;

template <int Disks, int Pegs, integer_like T>
struct count_job {
  static constexpr std::size_t pages = Disks / rows_a_page<T> + 1;

  struct state {
    T rows[rows_a_page<T>]{};
    tier current;
  };

  static constexpr state start() { return {}; }

  static constexpr state next(const state& before, std::size_t page) {
    state now{{}, before.current};
    T total = before.rows[rows_a_page<T> - 1];
    int n = static_cast<int>(page * rows_a_page<T>);
    for (T* row = now.rows; row != now.rows + rows_a_page<T> && n <= Disks; ++row, ++n) {
      if (!now.current.reaches(n)) now.current = now.current.next(Pegs);
      if (n > 0) total = static_cast<T>(total + (T{1} << now.current.level));
      *row = total;
    }
    return now;
  }
};

template <int Disks, int Pegs, integer_like T, std::size_t... Row>
constexpr by_disks<T, Disks> join_counts(std::index_sequence<Row...> /*rows*/) {
  const auto* const pages = states<count_job<Disks, Pegs, T>>::after;
  return {pages[Row / rows_a_page<T>]->rows[Row % rows_a_page<T>]...};
}

template <int Disks, int Pegs, integer_like T>
inline constexpr by_disks<T, Disks> stored_counts =
    join_counts<Disks, Pegs, T>(std::make_index_sequence<std::size_t{Disks} + 1>{});

/// Each count must exceed the one before by what the recurrence says. It subtracts, so that no
/// wrong value can overflow its way to equality.
template <int Disks, int Pegs, integer_like T, const by_disks<T, Disks>& Counts>
struct count_check {
  static constexpr std::size_t pages = Disks / rows_a_page<T> + 1;

  static constexpr bool start() { return Counts[0] == T{0}; }

  static constexpr bool next(bool right, std::size_t page) {
    const T* const count = Counts.data();
    const best_way* const best = recurrence<Disks, Pegs>.data();
    const std::size_t last = page + 1 < pages ? (page + 1) * rows_a_page<T> : std::size_t{Disks};
    for (std::size_t n = page * rows_a_page<T> + 1; right && n <= last; ++n) {
      right = count[n] > count[n - 1] && count[n] - count[n - 1] == T{1} << best[n].level;
    }
    return right;
  }
};

/// In place of a table that it refuses, it returns the one for no disks, so that the refusal is the
/// only error.
template <int Disks, int Pegs, integer_like T>
constexpr const auto& checked_counts() {
  constexpr bool storable = std::numeric_limits<T>::is_bounded;
  static_assert(storable, "cthanoi: count_table needs an integer type of fixed width");
  if constexpr (!storable) {
    return stored_counts<0, 3, int>;
  } else if constexpr (!assert_tabulable<Disks, Pegs>()) {
    return stored_counts<0, 3, T>;
  } else if constexpr (!count_moves<T>(Disks, Pegs).fits) {
    static_assert(count_moves<T>(Disks, Pegs).fits,
                  "cthanoi: the move count does not fit the table's integer type (64 bits hold 64 "
                  "disks on three pegs, 1717 on four)");
    return stored_counts<0, 3, T>;
  } else {
    static_assert(last_state<count_check<Disks, Pegs, T, stored_counts<Disks, Pegs, T>>>,
                  "cthanoi: the stored table failed its check");
    return stored_counts<Disks, Pegs, T>;
  }
}

}  // namespace detail

/// A `const std::array<T, Disks + 1>` of `move_count<T>(n, Pegs)`, which the compiler has computed
/// and checked against the recurrence.
template <int Disks, int Pegs = 3, integer_like T = std::uint64_t>
inline constexpr const auto& count_table = detail::checked_counts<Disks, Pegs, T>();

}  // namespace cthanoi
