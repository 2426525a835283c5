// A table of ROWS rows by tabulate, from a function object that has as many bytes.
#include <cstddef>
#include <cthanoi/tabulate.hpp>

#ifndef ROWS
#define ROWS 100
#endif

struct sieve {
  bool crossed_out[ROWS]{};

  /// Whether k is prime.
  constexpr bool operator()(std::size_t k) {
    if (k < 2 || crossed_out[k]) return false;
    for (std::size_t multiple = k * k; multiple < ROWS; multiple += k) crossed_out[multiple] = true;
    return true;
  }
};

bool look_up(std::size_t k) { return cthanoi::tabulate<ROWS, sieve{}>[k]; }
