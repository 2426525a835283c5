// Work that takes a good part of the compiler's limit on steps, whatever that is.
#pragma once

#include <cstddef>
#include <type_traits>

/// Takes a few steps for each turn, and returns their number.
constexpr std::size_t spin(std::size_t turns) {
  std::size_t done = 0;
  while (done < turns) ++done;
  return done;
}

template <std::size_t Turns>
concept fits_the_limit = requires { typename std::bool_constant<spin(Turns) == Turns>; };

/// So many turns that two rows of them fit the compiler's limit, and four do not.
template <std::size_t Turns = 256>
constexpr std::size_t dear_turns() {
  if constexpr (fits_the_limit<4 * Turns>) {
    return dear_turns<2 * Turns>();
  } else {
    return Turns;
  }
}

/// No two rows take the same number, as g++ would remember the call.
constexpr void take_long(std::size_t k) { spin(dear_turns() + k % 64); }
