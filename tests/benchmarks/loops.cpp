// A table that a loop fills as a whole: by iterate, or, with BY_LOOP, by the loop that users write.
// With SIEVE it is a sieve of that many numbers, and otherwise a search.
#include <array>
#include <cstddef>
#include <cstdint>

#ifndef BY_LOOP
#include <cthanoi/tabulate.hpp>
#endif

#ifdef SIEVE

constexpr std::size_t size = SIEVE;

struct state {
  std::array<bool, size> rows{};
  std::size_t prime = 2;
  std::size_t multiple = 4;
};

/// Crosses out up to 64 multiples.
constexpr bool step(state& now) {
  bool* const rows = now.rows.data();
  for (int k = 0; k < 64 && now.multiple < size; ++k, now.multiple += now.prime)
    rows[now.multiple] = true;
  if (now.multiple < size) return true;
  ++now.prime;
  while (rows[now.prime]) ++now.prime;
  now.multiple = now.prime * now.prime;
  return now.multiple < size;
}

#else

// The fewest turns of a cube's faces that reach each order of its eight corners. An order has four
// bits for each corner, and its row is 0 until it is reached.

constexpr std::size_t size = 40'320;
constexpr unsigned faces[6][4] = {{0, 1, 2, 3}, {4, 7, 6, 5}, {0, 3, 7, 4},
                                  {1, 5, 6, 2}, {0, 4, 5, 1}, {3, 2, 6, 7}};

struct state {
  std::array<std::uint8_t, size> rows{1};
  std::uint32_t queue[size]{0x76543210};
  int head = 0;
  int tail = 1;
};

constexpr unsigned rank(std::uint32_t order) {
  unsigned number = 0;
  for (unsigned k = 0, seen = 0; k < 8; ++k, seen |= 1U << (order & 15), order >>= 4) {
    number = number * (8 - k) + (order & 15) -
             static_cast<unsigned>(__builtin_popcount(seen & ((1U << (order & 15)) - 1)));
  }
  return number;
}

/// Reaches the neighbours of one order.
constexpr bool step(state& now) {
  const std::uint32_t order = now.queue[now.head++];
  const int depth = now.rows[rank(order)];
  for (const auto& face : faces) {
    std::uint32_t next = order;
    for (int k = 0; k < 4; ++k)
      next = (next & ~(15U << 4 * face[k])) | (order >> 4 * face[(k + 1) % 4] & 15) << 4 * face[k];
    if (std::uint8_t& row = now.rows[rank(next)]; row == 0) {
      row = static_cast<std::uint8_t>(depth + 1);
      now.queue[now.tail++] = next;
    }
  }
  return now.head < now.tail;
}

#endif

#ifdef BY_LOOP
constexpr auto table = [] {
  state now;
  while (step(now)) {
  }
  return now.rows;
}();
#else
constexpr state start() { return {}; }
constexpr auto table = cthanoi::iterate<start, step>.rows;
#endif

auto look_up(std::size_t k) { return table[k]; }
