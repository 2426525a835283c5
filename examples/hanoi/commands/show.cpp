// hanoi show.
#include <string>
#include <vector>

#include "../asking/question.hpp"
#include "../io/output.hpp"
#include "../io/svg.hpp"
#include "arguments.hpp"

namespace program {
namespace {

constexpr int most_animated_moves = 1023;

std::vector<ct::disk_move> moves_to_animate(const question& asked) {
  if (const big_int count = asked.move_count(); count > most_animated_moves) {
    throw unusable("an animation has at most " + std::to_string(most_animated_moves) +
                   " moves, and this one needs " + count.str() + "; use --after for one position");
  }
  std::vector<ct::disk_move> list;
  asked.with_moves([&](const auto& moves) { list.assign(moves.begin(), moves.end()); });
  return list;
}

}  // namespace

status show_command(const arguments& given, output& out) {
  question asked(given);
  asked.require_disks(given.disks, ct::max_disks);
  const ct::position where =
      asked.position_after(parse_number(given.after.value_or("0"), "--after"));
  if (given.as == "position") {
    out.append(asked.labels().spell(where, asked.pegs()) + "\n");
  } else if (given.as == "svg") {
    const auto moves = given.after ? std::vector<ct::disk_move>() : moves_to_animate(asked);
    out.append(svg(where, moves, asked.pegs(), asked.labels()));
  } else {
    ct::draw_to(out, where, asked.pegs(), asked.labels().names());
  }
  return status::done;
}

}  // namespace program
