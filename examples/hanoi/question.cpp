#include "question.hpp"

#include <limits>

namespace program {

question::question(const arguments& given) {
  if (given.labels) labels_ = peg_names(*given.labels);
  const auto labelled = static_cast<int>(labels_.names().size());
  if (given.pegs) {
    tower_ = {.pegs = parse_number(*given.pegs, "--pegs", std::numeric_limits<int>::max())};
  } else if (given.labels) {
    tower_ = {.pegs = labelled};
  }
  static_cast<void>(ct::move_count(tower_));  // Refuses too few pegs.
  if (given.labels && labelled != pegs()) {
    throw unusable("--labels has " + std::to_string(labelled) + " labels for " +
                   std::to_string(pegs()) + " pegs");
  }
  if (given.from) tower_.from = labels_.parse_peg(*given.from, pegs(), "--from");
  if (given.to) tower_.to = labels_.parse_peg(*given.to, pegs(), "--to");
  if (!given.start) return;

  const ct::position from = labels_.parse_position(*given.start, pegs(), "--start");
  ends_ = {from, given.goal ? labels_.parse_position(*given.goal, pegs(), "--goal")
                            : ct::position::tower(from.disks(), tower_.to)};
  static_cast<void>(
      ct::game(ends_->start, ends_->goal, pegs()));  // Refuses ends that do not match.
  tower_.disks = from.disks();
}

void question::require_disks(const arguments::text& disks, int most) {
  if (ends_ && disks) throw unusable("give N or --start, not both");
  if (!ends_ && !disks) throw unusable("give N, the number of disks, or --start");
  if (disks) tower_.disks = parse_number(*disks, "the number of disks", most);
}

void question::for_each(const arguments::text& disks, int most,
                        const std::function<void()>& answer) {
  const auto ask = [&](const arguments::text& number) {
    require_disks(number, most);
    answer();
  };
  if (disks || ends_) return ask(disks);
  for_each_input_number(ask);
}

ct::position question::start() const {
  return ends_ ? ends_->start : ct::position::tower(tower_.disks, tower_.from);
}

ct::position question::goal() const {
  return ends_ ? ends_->goal : ct::position::tower(tower_.disks, tower_.to);
}

big_int question::move_count() const {
  if (!has_solution()) {
    throw unusable("routes take 3 pegs only: with more, no fast way to a shortest route is known");
  }
  return ends_ ? ct::route<big_int>(ends_->start, ends_->goal).size()
               : ct::move_count<big_int>(tower_);
}

ct::position question::position_after(const big_int& moves) const {
  if (ends_ && moves == 0) return ends_->start;
  if (const big_int count = move_count(); moves > count) {
    throw unusable("--after is past the end: the last move is number " + count.str());
  }
  return ends_ ? ct::position_after<big_int>(ends_->start, ends_->goal, moves)
               : ct::position_after(tower_, moves);
}

}  // namespace program
