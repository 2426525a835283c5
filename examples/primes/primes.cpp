// The sieve of Eratosthenes, run by the compiler. Each prime sets bits all over the table, so no
// function gives one word alone. And it takes over a million steps, which is too many for a plain
// loop: add -DSHOW_ERROR to see one fail.
#include "primes.hpp"

#include <bit>
#include <cstdint>
#include <cthanoi/tabulate.hpp>

namespace ct = cthanoi;

struct sieve {
  number_set crossed_out;
  std::uint32_t prime = 2;
  std::uint32_t multiple = 4;
};

constexpr sieve start() { return {}; }

// Crosses out one multiple, and says whether there is another.
constexpr bool step(sieve& now) {
  now.crossed_out.add(now.multiple);
  now.multiple += now.prime;
  if (now.multiple >= limit) {
    ++now.prime;
    while (now.crossed_out.has(now.prime)) ++now.prime;
    now.multiple = now.prime * now.prime;
  }
  return now.multiple < limit;
}

#ifdef SHOW_ERROR
constexpr number_set composites = [] {
  sieve now = start();
  while (step(now)) {
  }
  return now.crossed_out;
}();
#else
constexpr number_set composites = ct::iterate<start, step>.crossed_out;

constexpr std::uint32_t count_primes() {
  std::uint32_t primes = limit - 2;  // 0 and 1 are neither prime nor composite.
  for (const std::uint64_t word : composites.words)
    primes -= static_cast<std::uint32_t>(std::popcount(word));
  return primes;
}

static_assert(count_primes() == 41'538);  // The known number of primes below 500,000.
#endif
