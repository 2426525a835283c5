#include "question.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <limits>
#include <new>
#include <span>

#include "searches.hpp"

namespace program {
namespace {

ct::move_rules parse_rules(const std::string& text) {
  if (boost::iequals(text, "any")) return {};
  if (boost::iequals(text, "adjacent")) return ct::move_rules::adjacent;
  if (boost::iequals(text, "cyclic")) return ct::move_rules::cyclic;
  try {
    return ct::move_rules::only(text);
  } catch (const ct::hanoi_error& error) {
    throw unusable("--rules takes adjacent, cyclic or a list, not '" + text + "': " + error.what());
  }
}

/// The tower that must go from one peg to another, if that is all that two positions differ in.
/// Larger disks that are at their goal already need never move.
std::optional<ct::puzzle> tower_between(const ct::position& start, const ct::position& goal,
                                        ct::puzzle board) {
  int disks = start.disks();
  while (disks > 0 && start.peg_of(disks) == goal.peg_of(disks)) --disks;
  board.disks = disks;
  board.from = disks > 0 ? start.peg_of(disks) : ct::peg::a;
  board.to = disks > 0 ? goal.peg_of(disks) : ct::peg::a;
  for (int disk = 1; disk < disks; ++disk) {
    if (start.peg_of(disk) != board.from || goal.peg_of(disk) != board.to) return std::nullopt;
  }
  return board;
}

}  // namespace

question::question(const arguments& given, std::optional<int> first_peg) {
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
  if (first_peg) labels_ = peg_names::numbered(*first_peg, std::min(pegs(), ct::max_pegs));
  if (given.from) {  // The puzzle is made anew, as its default target depends on its source.
    tower_ = {.pegs = pegs(), .from = labels_.parse_peg(*given.from, pegs(), "--from")};
  }
  if (given.to) tower_.to = labels_.parse_peg(*given.to, pegs(), "--to");
  if (given.rules) tower_.rules = parse_rules(*given.rules);
  if (tower_.rules.restricts(pegs()) && pegs() > ct::max_pegs)
    throw unusable("--rules takes at most 255 pegs");
  if (tower_.rules != ct::move_rules{})
    static_cast<void>(game());  // Refuses rules that do not suit.
  if (!given.start) return;

  const ct::position from = labels_.parse_position(*given.start, pegs(), "--start");
  ends_ = {from, given.goal ? labels_.parse_position(*given.goal, pegs(), "--goal")
                            : ct::position::tower(from.disks(), tower_.to)};
  static_cast<void>(game());  // Refuses ends that do not match.
  tower_.disks = from.disks();
}

void question::require_disks(const arguments::text& disks, int most) {
  if (ends_ && disks) throw unusable("give N or --start, not both");
  if (!ends_ && !disks) throw unusable("give N, the number of disks, or --start");
  if (disks) tower_.disks = parse_number(*disks, "the number of disks", most);
  choose_strategy();
}

void question::choose_strategy() {
  recursion_ = tower_with_a_recursion();
  strategy_ = has_routes() ? strategy::route : strategy::search;
  if (recursion_) strategy_ = strategy::recursion;
  searched_.reset();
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

std::optional<ct::puzzle> question::tower_with_a_recursion() const {
  const bool has_recursion = pegs() == 3 || !tower_.rules.restricts(pegs());
  if (!ends_ && has_recursion) return tower_;
  // A route or a search answers wherever it can. Its moves may differ from those of a recursion.
  if (has_routes() || ct::distance_search::takes(tower_.disks, pegs())) return std::nullopt;

  std::optional<ct::puzzle> tower =
      ends_ ? tower_between(ends_->start, ends_->goal, tower_) : tower_;
  if (tower && tower->from == tower->to) {
    tower->rules = {};  // They cannot matter if nothing moves.
    return tower;
  }
  return has_recursion ? tower : std::nullopt;
}

const std::vector<ct::disk_move>& question::searched_moves() const {
  if (searched_) return *searched_;
  const ct::distance_search distances = distances_to(goal(), pegs(), tower_.rules);
  ct::position where = start();
  searched_.emplace();
  searched_->reserve(distances[where]);
  while (const std::optional<ct::disk_move> move = distances.next_move(where)) {
    searched_->push_back(*move);
    where.place(move->disk, move->to);
  }
  return *searched_;
}

big_int question::move_count() const {
  if (needs_search()) return distances_to(goal(), pegs(), tower_.rules)[start()];
  if (strategy_ == strategy::route) return ct::route<big_int>(start(), goal()).size();
  return ct::move_count<big_int>(*recursion_);
}

std::optional<big_int> question::moves_left(const ct::position& where) const {
  if (where == goal()) return 0;
  if (has_routes()) return ct::route<big_int>(where, goal()).size();
  if (!ct::distance_search::takes(tower_.disks, pegs())) return std::nullopt;
  try {
    return distances_to(goal(), pegs(), tower_.rules)[where];
  } catch (const std::bad_alloc&) {  // The verdict needs no search, and must not be lost to one.
    return std::nullopt;
  }
}

ct::position question::position_after(const big_int& moves) const {
  if (moves == 0) return start();
  if (const big_int count = move_count(); moves > count) {
    throw unusable("--after is past the end: the last move is number " + count.str());
  }
  if (needs_search()) {
    ct::position where = start();
    for (const ct::disk_move move :
         std::span(searched_moves()).first(static_cast<std::size_t>(moves)))
      where.place(move.disk, move.to);
    return where;
  }
  if (strategy_ == strategy::route) return ct::position_after<big_int>(start(), goal(), moves);
  const ct::position moved = ct::position_after(*recursion_, moves);
  ct::position where = start();  // It may have larger disks, which stay where they are.
  for (int disk = 1; disk <= moved.disks(); ++disk) where.place(disk, moved.peg_of(disk));
  return where;
}

}  // namespace program
