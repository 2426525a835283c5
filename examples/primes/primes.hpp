// What the rest of a program sees of the table. To include this costs next to nothing.
#pragma once

#include <cstdint>

constexpr std::uint32_t limit = 500'000;

// Some of the numbers below the limit, as a bit for each. The compiler pays for each element of an
// array, so words cost it far less than an array of bool would.
struct number_set {
  std::uint64_t words[limit / 64 + 1]{};

  constexpr void add(std::uint32_t n) { words[n / 64] |= std::uint64_t{1} << n % 64; }
  [[nodiscard]] constexpr bool has(std::uint32_t n) const { return words[n / 64] >> n % 64 & 1; }
};

extern const number_set composites;  // Only primes.cpp builds it.
