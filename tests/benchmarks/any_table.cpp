// A table of ROWS values of FUNCTION: by tabulate, or, with BY_LOOP, by the loop that users write.
#include <array>
#include <cstddef>
#include <cstdint>

#ifndef BY_LOOP
#include <cthanoi/tabulate.hpp>
#endif

#ifndef ROWS
#define ROWS 16
#define FUNCTION crc
#endif

constexpr std::uint16_t crc(std::size_t k) {
  auto remainder = static_cast<std::uint16_t>(k);
  for (int bit = 0; bit < 16; ++bit)
    remainder =
        static_cast<std::uint16_t>(remainder & 1 ? remainder >> 1 ^ 0xA001 : remainder >> 1);
  return remainder;
}

constexpr std::uint32_t cheap(std::size_t k) { return static_cast<std::uint32_t>(k * k); }

constexpr double dear(std::size_t k) {
  double sum = 0;
  for (std::size_t term = 1; term <= 3000; ++term) sum += 1.0 / static_cast<double>(k + term);
  return sum;
}

#ifdef BY_LOOP
inline constexpr auto table = [] {
  std::array<decltype(FUNCTION(0)), ROWS> rows{};
  for (std::size_t k = 0; k < ROWS; ++k) rows[k] = FUNCTION(k);
  return rows;
}();
#else
inline constexpr const auto& table = cthanoi::tabulate<ROWS, FUNCTION>;
#endif

auto look_up(std::size_t k) { return table[k]; }
