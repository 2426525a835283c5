// A robot arm plays 12 disks, one move at each tick of its timer, and goes on after a power cut.
// The compiler works out every servo position, so the chip only looks them up. It needs no heap,
// exceptions or I/O.
#include <cstddef>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>

#ifdef __AVR__
#include <avr/pgmspace.h>
#endif

namespace ct = cthanoi;

constexpr ct::puzzle tower{.disks = 12};

struct servo_step {
  std::uint8_t pick_degrees, pick_mm, drop_degrees, drop_mm;
};

constexpr std::uint8_t degrees(ct::peg which) {
  return static_cast<std::uint8_t>(30 + 60 * static_cast<int>(which));
}
constexpr std::uint8_t mm(int disks_below) {
  return static_cast<std::uint8_t>(4 + 8 * disks_below);
}

constexpr servo_step plan(const ct::placed_move& move) {
  return {degrees(move.from), mm(move.from_height), degrees(move.to), mm(move.to_height)};
}

inline constexpr const auto& steps = ct::table_of<tower, plan>;  // 4095 read-only steps.
constexpr std::size_t step_count = steps.size();

#ifdef __AVR__
// An AVR copies every constant to its RAM, unless it is in this section. There it stays in flash,
// where a plain `in_flash[k]` would read rubbish.
[[gnu::section(".progmem.data")]] constexpr auto in_flash = steps;

servo_step step_at(std::size_t k) {
  servo_step step;
  memcpy_P(&step, &in_flash[k], sizeof step);
  return step;
}
#else
servo_step step_at(std::size_t k) { return steps[k]; }
#endif

// On a real board these drive the arm and read the sensors on the pegs. Here they are a model,
// which grips only at the height of a top disk.
namespace board {

constinit ct::position disks = ct::position::tower(tower.disks, tower.from);

bool carry(const servo_step& step) {
  const ct::peg from = ct::nth_peg(step.pick_degrees / 60),
                to = ct::nth_peg(step.drop_degrees / 60);
  if (step.pick_mm != mm(disks.height(from) - 1) || step.drop_mm != mm(disks.height(to)))
    return false;
  disks.place(disks.top(from), to);
  return true;
}

}  // namespace board

static std::size_t next_step = 0;  // In RAM, so a power cut loses it.

// Nothing is saved, as the disks themselves tell how far the arm got. Returns false if someone has
// moved them off the solution.
bool on_power_up() {
  const auto done = ct::find_position<std::size_t>(tower, board::disks);
  next_step = done.value_or(step_count);
  return done.has_value();
}

// Returns false when there is nothing more to do.
bool on_tick() { return next_step < step_count && board::carry(step_at(next_step++)); }

int main() {
  int ticks = 0;
  for (int cuts = 0; cuts < 5 && on_power_up(); ++cuts) {
    for (int power = 1000; power > 0 && on_tick(); --power) ++ticks;
    next_step = 0;
  }
  return ticks == 4095 && board::disks.height(tower.to) == tower.disks ? 0 : 1;
}
