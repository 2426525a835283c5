// Counts that know when they have outgrown their type.
#pragma once

#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"

namespace cthanoi::detail {

/// A count that may be too large for `T`, in which case its `value` means nothing. It stands in for
/// `std::optional<T>`, whose header takes longer to compile than a small table.
template <integer_like T>
struct bounded {
  T value{0};
  bool fits = true;

  constexpr void operator+=(const bounded& more) {
    fits = fits && more.fits && sum_fits(value, more.value);
    if (fits) value = static_cast<T>(value + more.value);
  }

  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr T or_error() const {
    if (!fits) error::move_count_does_not_fit_the_integer_type();
    return value;
  }
};

}  // namespace cthanoi::detail
