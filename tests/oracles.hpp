// Slow, plain ways to the same answers, which share no code with the library's solver or counts.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>

namespace ct = cthanoi;

namespace oracle {

/// The textbook recursion on three pegs.
constexpr void recurse(int n, ct::peg from, ct::peg to, ct::peg spare, auto&& visit) {
  if (n == 0) return;
  recurse(n - 1, from, spare, to, visit);
  visit(ct::disk_move{n, from, to});
  recurse(n - 1, spare, to, from, visit);
}

inline constexpr std::uint64_t too_many = ~std::uint64_t{0};

template <std::size_t Disks>
struct best_splits {
  std::array<std::uint64_t, Disks + 1> moves{};
  std::array<int, Disks + 1> parked{};  // The largest that is best.
};

/// The minimum over all splits. Counts that do not fit are `too_many`.
template <std::size_t Disks>
constexpr best_splits<Disks> try_all_splits(int pegs) {
  best_splits<Disks> best;
  for (std::size_t n = 1; n <= Disks; ++n) best.moves[n] = n == 1 ? 1 : too_many;
  if (pegs == 2) return best;
  const auto fewer = try_all_splits<Disks>(pegs - 1).moves;
  for (std::size_t n = 2; n <= Disks; ++n) {
    for (std::size_t x = 1; x < n; ++x) {
      if (best.moves[x] > (too_many - fewer[n - x]) / 2) continue;
      const std::uint64_t moves = 2 * best.moves[x] + fewer[n - x];
      if (moves > best.moves[n]) continue;
      best.moves[n] = moves;
      best.parked[n] = static_cast<int>(x);
    }
  }
  return best;
}

constexpr std::size_t power(std::size_t base, std::size_t exponent) {
  return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

/// A state's digits in base `pegs` are the pegs of its disks, the smallest disk's last.
constexpr ct::position position_of(std::size_t state, int disks, std::size_t pegs = 3) {
  ct::position where = ct::position::tower(disks, ct::peg::a);
  for (int disk = 1; disk <= disks; ++disk, state /= pegs)
    where.place(disk, ct::nth_peg(state % pegs));
  return where;
}

constexpr std::size_t state_of(const ct::position& where, std::size_t pegs) {
  std::size_t state = 0;
  for (int disk = where.disks(); disk > 0; --disk)
    state = state * pegs + static_cast<std::size_t>(where.peg_of(disk));
  return state;
}

struct any_move {
  constexpr bool operator()(std::size_t /*from*/, std::size_t /*to*/) const { return true; }
};

/// The distance from one state to every other, by breadth-first search.
template <std::size_t Disks, std::size_t Pegs, class Rules = any_move>
constexpr std::array<int, power(Pegs, Disks)> distances_from(std::size_t start, Rules allows = {}) {
  std::array<int, power(Pegs, Disks)> distance{};
  std::array<std::size_t, power(Pegs, Disks)> queue{start};
  for (std::size_t next = 0, size = 1; next < size; ++next) {
    const std::size_t state = queue[next];
    bool covered[Pegs]{};  // By a smaller disk.
    for (std::size_t disk = 0, unit = 1; disk != Disks; ++disk, unit *= Pegs) {
      const std::size_t from = state / unit % Pegs;
      if (covered[from]) continue;
      covered[from] = true;
      for (std::size_t to = 0; to < Pegs; ++to) {
        const std::size_t after = state - from * unit + to * unit;
        if (covered[to] || !allows(from, to) || after == start || distance[after] != 0) continue;
        distance[after] = distance[state] + 1;
        queue[size++] = after;
      }
    }
  }
  return distance;
}

constexpr bool same_moves(const auto& some, const auto& others) {
  auto other = others.begin();
  for (const ct::disk_move move : some) {
    if (other == others.end() || move != *other) return false;
    ++other;
  }
  return other == others.end();
}

}  // namespace oracle
