// Move counts as a static array.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "../counting/move_count.hpp"
#include "../counting/recurrence.hpp"
#include "../counting/tier.hpp"
#include "../paging/every_row.hpp"
#include "../paging/tabulate.hpp"
#include "../vocabulary/integer.hpp"
#include "split_table.hpp"

namespace cthanoi {
namespace detail {

/// Gives the count for 0 disks, for 1 and so on, with one sum for each.
template <int Pegs, integer_like T>
struct next_count {
  tier current{};
  T total{0};

  constexpr T operator()(std::size_t disks) {
    current.advance_to(static_cast<int>(disks), Pegs);
    if (disks > 0) total = static_cast<T>(total + (T{1} << current.level));
    return total;
  }
};

/// This is `tabulate`, but for a function object that may be no valid template argument.
template <int Disks, int Pegs, integer_like T>
inline constexpr const by_disks<T, Disks>& stored_counts =
    table_from<rows_job<std::size_t{Disks} + 1, default_value<next_count<Pegs, T>>>>();

/// Each count must exceed the one before by what the recurrence says. It subtracts, so that no
/// wrong value can overflow its way to equality.
template <int Disks, int Pegs, integer_like T, const by_disks<T, Disks>& Counts>
constexpr bool count_holds(std::size_t disks, const T& count) {
  if (disks == 0) return count == T{0};
  const T& before = Counts[disks - 1];
  return count > before && count - before == T{1} << recurrence<Disks, Pegs>[disks].level;
}

template <int Disks, int Pegs, integer_like T>
constexpr const auto& checked_counts() {
  constexpr bool storable = std::numeric_limits<T>::is_bounded;
  static_assert(storable, "cthanoi: count_table needs an integer type of fixed width");
  if constexpr (!storable) {
    return for_no_disks<int>;
  } else if constexpr (!assert_tabulable<Disks, Pegs>()) {
    return for_no_disks<T>;
  } else if constexpr (!count_moves<T>(Disks, Pegs).fits) {
    static_assert(count_moves<T>(Disks, Pegs).fits,
                  "cthanoi: the move count does not fit the table's integer type (64 bits hold 64 "
                  "disks on three pegs, 1717 on four)");
    return for_no_disks<T>;
  } else {
    constexpr const auto& counts = stored_counts<Disks, Pegs, T>;
    static_assert(every_row<counts, count_holds<Disks, Pegs, T, counts>>,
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
