// Sends moves to a port, as firmware would. WAY says how it comes by them. It sends all in a loop,
// or with LOOK_UP those at the indices that an input gives.
#include <cstddef>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>

#ifndef WAY
#define WAY by_hand
#endif

#ifndef PUZZLE
#define PUZZLE .disks = 10
#endif

namespace ct = cthanoi;

volatile std::uint8_t port;
volatile std::size_t input;

namespace {

constexpr ct::puzzle tower{PUZZLE};
constexpr auto length = ct::move_count<std::size_t>(tower);

enum class way : std::uint8_t { by_hand, solution_of, solution, for_each_move };

void send(ct::disk_move move) {
  port = static_cast<std::uint8_t>(move.disk);
  port = static_cast<std::uint8_t>(move.from);
  port = static_cast<std::uint8_t>(move.to);
}

/// Baseline: the well-known formula. It carries an even tower to peg 1, so pegs 1 and 2 swap.
ct::disk_move by_hand(std::size_t k) {
  const auto swapped = [](std::size_t on) { return static_cast<ct::peg>(on == 0 ? 0 : 3 - on); };
  const auto m = static_cast<unsigned>(k + 1);
  ct::disk_move move{};
  move.disk = static_cast<std::uint16_t>(__builtin_ctz(m) + 1);
  move.from = swapped((m & k) % 3);
  move.to = swapped(((m | k) + 1) % 3);
  return move;
}

template <way Way>
ct::disk_move look_up(std::size_t k) {
  if constexpr (Way == way::by_hand) {
    return by_hand(k);
  } else if constexpr (Way == way::solution_of) {
    return ct::solution_of<tower>[k];
  } else {
    return ct::solution(tower)[k];
  }
}

template <way Way>
void send_all() {
  if constexpr (Way == way::by_hand) {
    for (std::size_t k = 0; k < length; ++k) send(by_hand(k));
  } else if constexpr (Way == way::solution_of) {
    for (const ct::disk_move move : ct::solution_of<tower>) send(move);
  } else if constexpr (Way == way::solution) {
    for (const ct::disk_move move : ct::solution(tower)) send(move);
  } else {
    ct::for_each_move(tower, [](ct::disk_move move) { send(move); });
  }
}

}  // namespace

int main() {
#ifdef LOOK_UP
  for (std::size_t k = 0; k < length; ++k) {
    input = k;
    send(look_up<way::WAY>(input));
  }
#else
  input = 0;  // So that every program has both variables.
  send_all<way::WAY>();
#endif
}
