// A hint, whose stack frames `stack` adds up.
#include <cthanoi/cthanoi.hpp>

auto hint(const cthanoi::position& where, const cthanoi::position& goal) {
  return cthanoi::next_move(where, goal);
}
