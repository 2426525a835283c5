// Checks exercise 6: 1 to 64 disks. Any of the cheapest splits passes.
#pragma once

#include <cthanoi/cthanoi.hpp>

#include "exam.hpp"

namespace exam {

// clang-format off
template <int X> struct parking;
template <int Least, int Most> struct parking_between;
// clang-format on

template <int I>
struct trial {
  static constexpr int n = I + 1;
  using input = given<disks<n>>;
  using wanted = moves<cthanoi::move_count(n, 4)>;

  // NOLINTNEXTLINE(readability-redundant-casting): a student's function may return another type
  static constexpr int answer() { return static_cast<int>(::split(n)); }

  static constexpr auto judge() {
    constexpr int x = answer();
    if constexpr (x < 0 || x >= n) {
      return fail<input, expected<parking_between<0, n - 1>>, got<parking<x>>>;
    } else {
      using total = moves<2 * cthanoi::move_count(x, 4) + cthanoi::move_count(n - x, 3)>;
      if constexpr (std::is_same_v<total, wanted>) {
        return pass;
      } else {
        return fail<input, expected<wanted>, got<total, parking<x>>>;
      }
    }
  }
};

inline const auto outcome = *first_failure<trial, 64>();

}  // namespace exam
