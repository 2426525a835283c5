// Timing several ways to do one job.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <functional>

/// Runs the ways in turns, so that noise hits all alike, and prints the least CPU seconds of each.
/// Returns whether they all gave the same result.
bool time_in_turns(const auto&... given) {
  const std::function<std::uint64_t()> ways[] = {given...};
  double least[sizeof...(given)]{};
  volatile std::uint64_t results[sizeof...(given)]{};
  for (int turn = 0; turn < 7; ++turn) {
    for (std::size_t i = 0; i < std::size(ways); ++i) {
      const std::clock_t start = std::clock();
      results[i] = ways[i]();
      const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      least[i] = turn == 0 ? seconds : std::min(least[i], seconds);
    }
  }
  for (const double seconds : least) std::printf("%f\n", seconds);
  return std::count(results, std::end(results), std::uint64_t{results[0]}) == sizeof...(given);
}
