// A 64-bit word as a set of the numbers 0 to 63.
#pragma once

#include <bit>
#include <cstdint>

namespace cthanoi::detail {

/// The set must not be empty. `std::countr_zero` makes calls of its own, each of which a constant
/// expression pays for, so this takes the builtin where there is one.
constexpr unsigned lowest_member(std::uint64_t set) noexcept {
#ifdef __GNUC__
  return static_cast<unsigned>(__builtin_ctzll(set));
#else
  return static_cast<unsigned>(std::countr_zero(set));
#endif
}

}  // namespace cthanoi::detail
