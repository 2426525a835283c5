// Uses the table, and compiles in a moment, as it does not build it.
#include <cstdint>
#include <cstdio>

#include "primes.hpp"

int main() {
  std::uint32_t largest = limit - 1;
  while (composites.has(largest)) --largest;
  std::printf("The largest prime below %u is %u.\n", unsigned{limit}, unsigned{largest});
}
