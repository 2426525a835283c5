// Reading what a search has found.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/position.hpp"
#include "board.hpp"

namespace cthanoi::detail {

/// Distances of `Bits` each, from the low end of each word.
template <unsigned Bits>
constexpr std::uint32_t distance_at(const std::uint64_t* words, std::size_t number) noexcept {
  return static_cast<std::uint32_t>(words[number / (64 / Bits)] >> number % (64 / Bits) * Bits &
                                    ~std::uint64_t{0} >> (64 - Bits));
}

/// The first legal move that brings the goal nearer.
template <unsigned Bits>
CTHANOI_MAY_REFUSE constexpr std::optional<disk_move> move_nearer(const board& all,
                                                                  const std::uint64_t* words,
                                                                  const position& where) {
  const std::size_t number = all.number_of(where);
  const std::uint32_t distance = distance_at<Bits>(words, number);
  if (distance == 0) return std::nullopt;
  disk_move best{};
  all.for_each_move(number, all.positions, false,
                    [&](std::size_t from, std::size_t to, std::size_t after) {
                      if (best.disk == 0 && distance_at<Bits>(words, after) < distance)
                        best = {where.top(nth_peg(from)), nth_peg(from), nth_peg(to)};
                    });
  return best;
}

}  // namespace cthanoi::detail
