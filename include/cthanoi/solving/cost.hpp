// What a move costs, and sums of such costs that are exact or else an error.
#pragma once

#include <concepts>
#include <limits>
#include <type_traits>

#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"

namespace cthanoi::detail {

/// A cost is exact, so it is an integer. A `bool` counts as 0 or 1.
template <class T>
concept exact_cost =
    integer_like<std::remove_cvref_t<T>> || std::same_as<std::remove_cvref_t<T>, bool>;

template <class T>
concept cost_function = requires(T& cost) {
  { cost(disk_move{}) } -> exact_cost;
};

template <integer_like T>
constexpr T as_cost(bool cost) {
  return cost ? T{1} : T{0};
}

/// Unlike a count, a cost may be negative.
template <integer_like T, integer_like Cost>
CTHANOI_MAY_REFUSE constexpr T as_cost(const Cost& cost) {
  if (!is_negative(cost)) {
    if (!fits<T>(cost)) error::cost_does_not_fit_the_integer_type();
  } else if constexpr (!std::numeric_limits<T>::is_signed) {
    error::cost_does_not_fit_the_integer_type();
  } else if constexpr (std::numeric_limits<Cost>::is_signed && bits<T> < bits<Cost>) {
    if (cost < static_cast<Cost>(std::numeric_limits<T>::lowest()))
      error::cost_does_not_fit_the_integer_type();
  }
  return static_cast<T>(cost);
}

template <integer_like T>
CTHANOI_DETAIL_INLINE constexpr void add_cost(T& total, const T& more) {
  if constexpr (std::numeric_limits<T>::is_bounded) {
    const bool has_room = is_negative(more) ? total >= std::numeric_limits<T>::lowest() - more
                                            : total <= largest<T>() - more;
    if (!has_room) error::cost_does_not_fit_the_integer_type();
  }
  total = static_cast<T>(total + more);
}

}  // namespace cthanoi::detail
