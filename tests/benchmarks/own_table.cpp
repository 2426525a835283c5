// A table of a user's own rows: by table_of, or, with BY_LOOP, by the plain loop over `moves`.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cthanoi/tables.hpp>

#ifndef DISKS
#define DISKS 5
#endif

namespace ct = cthanoi;

#ifdef WITH_POINTER
using word = const char*;
constexpr word words[] = {"left", "middle", "right"};
#else
using word = std::uint16_t;
constexpr word words[] = {1000, 1500, 2000};
#endif

struct servo {
  word pick, drop;
  std::uint16_t grip;
};

constexpr servo plan(const auto& move) {
  return {words[static_cast<int>(move.from)], words[static_cast<int>(move.to)], move.disk};
}

#ifdef BY_LOOP
inline constexpr auto table = [] {
  std::array<servo, ct::moves<DISKS>.size()> rows{};
  for (std::size_t k = 0; k < rows.size(); ++k) rows[k] = plan(ct::moves<DISKS>[k]);
  return rows;
}();
#else
inline constexpr const auto& table = ct::table_of<ct::puzzle{DISKS}, plan<ct::placed_move>>;
#endif

servo look_up(std::size_t k) { return table[k]; }
