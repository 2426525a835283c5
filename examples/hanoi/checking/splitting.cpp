#include "splitting.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace program {
namespace {

/// The middle one of some numbers below 32, or the lower of the middle two.
template <class Iterator>
unsigned median(const Iterator& first, const Iterator& last, auto number_of) {
  std::array<std::ptrdiff_t, 32> how_often{};
  for (Iterator each = first; each != last; ++each) ++how_often[number_of(*each)];
  unsigned middle = 0;
  for (std::ptrdiff_t seen = how_often[0]; 2 * seen < last - first;) seen += how_often[++middle];
  return middle;
}

/// How far apart the moves of a trail usually stand.
struct spacing {
  gap kind = gap::none;
  unsigned lines = 1;

  explicit spacing(const trail& moves) {
    if (moves.size() < 4) return;  // Those are too few to show a habit.
    const auto kind_of = [](const sighting& move) { return static_cast<unsigned>(move.before); };
    const auto lines_of = [](const sighting& move) -> unsigned { return move.lines_before; };
    kind = std::min(static_cast<gap>(median(moves.begin() + 1, moves.end(), kind_of)), gap::prose);
    lines = median(moves.begin() + 1, moves.end(), lines_of);
  }

  [[nodiscard]] bool is_exceeded_before(const sighting& move) const {
    return move.before > kind || (move.before != gap::none && move.lines_before > lines);
  }
};

/// Takes out the sentences that only have the form of a move, as "The tower goes from A to C" has.
/// They are wordier than the usual move, and state the task or stand alone.
void take_out_odd_moves(trail& moves, trail& odd) {
  const auto words_of = [](const sighting& move) -> unsigned { return move.unusual_words; };
  const unsigned usual_words = median(moves.begin(), moves.end(), words_of);
  const auto names_its_disk = [](const sighting& move) { return move.names_its_disk ? 1U : 0U; };
  const bool most_name_disks = median(moves.begin(), moves.end(), names_its_disk) == 1;
  const spacing usual(moves);

  std::size_t kept = 0;
  gap widest = gap::none;  // Since the last move that was kept.
  for (std::size_t i = 0; i < moves.size(); ++i) {
    sighting move = moves[i];
    const bool is_apart_above = i == 0 || usual.is_exceeded_before(move);
    const bool is_apart_below = i + 1 == moves.size() || usual.is_exceeded_before(moves[i + 1]);
    const bool lacks_a_disk = move.could_be_the_task || (most_name_disks && !move.names_its_disk);
    const bool is_a_summary = lacks_a_disk && words_of(move) > usual_words;
    const bool is_a_remark = is_apart_above && is_apart_below && words_of(move) > usual_words + 1;
    const bool is_announced = move.before == gap::restart && words_of(move) <= usual_words + 2;
    if ((is_a_summary || is_a_remark) && !is_announced) {
      odd.push_back(move);
      widest = move.before == gap::restart ? gap::restart : std::max(widest, gap::prose);
    } else {
      if (widest != gap::none) move.lines_before = sighting::most_lines;
      if (widest > move.before) move.before = widest;
      moves[kept++] = move;
      widest = gap::none;
    }
  }
  moves.resize(kept);
}

/// Splits the moves of one form. They are played by their pegs alone: this only finds the lists,
/// and the library judges the one that is chosen.
class splitter {
 public:
  splitter(const manuscript& text, const form& shape, const trail& moves)
      : text_(text), shape_(shape), moves_(moves), usual_(moves) {
    const auto has_peg_0 = [](const sighting& move) { return move.from == 0 || move.to == 0; };
    if (shape.counts_pegs && std::ranges::any_of(moves, has_peg_0)) first_peg_ = 0;
  }

  /// Calls `use` with each list.
  void split(auto use) const {
    std::size_t previous = 0;
    for (std::size_t begin = 0; begin < moves_.size();) {
      ending end = end_of_list(begin);
      const std::size_t restart = end.solves ? end.at : solving_tail(begin, end.at);
      if (restart < end.at && is_set_apart(begin, restart)) end.at = restart;

      found_list list = describe(begin, end.at);
      list.is_a_stray_move = end.at == begin + 1 && is_a_stray(previous, begin);
      if (restart < end.at && restart >= begin + 2)
        list.possible_restart = offset{moves_[restart].begin};
      if (!end.solves) list.intruder = first_needless_move(begin, end.at);
      list.solves = end.solves;
      use(list);
      if (list.moves > 1) previous = begin;
      begin = end.at;
    }
  }

 private:
  /// A new list shows itself by this many moves that are legal from the start.
  static constexpr std::size_t telling_moves = 3;

  struct ending {
    std::size_t at;
    bool solves = false;
  };

  [[nodiscard]] bool play(ct::game& board, unsigned from, unsigned to) const {
    const ct::peg_move move{reading::peg_or_none(from, first_peg_),
                            reading::peg_or_none(to, first_peg_)};
    return board.play(move) == ct::fault::none;
  }

  /// Where the legal moves end, if those from `begin` up to `end` are played from the start.
  [[nodiscard]] ending reach(std::size_t begin, std::size_t end) const {
    ct::game board = text_.start();
    end = std::min(end, moves_.size());
    while (begin < end && play(board, moves_[begin].from, moves_[begin].to)) ++begin;
    return {begin, board.solved()};
  }

  [[nodiscard]] bool has_a_wide_gap(std::size_t i) const {
    const sighting& move = moves_[i];
    const int more_words = std::abs(move.unusual_words - moves_[i - 1].unusual_words);
    const bool is_reworded = more_words >= (move.before == gap::prose ? 1 : 2);
    return usual_.is_exceeded_before(move) || (move.before != gap::none && is_reworded);
  }

  /// How many moves there are from one up to the next wide gap.
  [[nodiscard]] std::size_t run_at(std::size_t begin) const {
    std::size_t end = begin + 1;
    while (end < moves_.size() && !has_a_wide_gap(end)) ++end;
    return end - begin;
  }

  /// Whether the gap before move `i` could part two lists. Empty lines do not set a few moves apart
  /// from many that are worded as they are.
  [[nodiscard]] bool is_set_apart(std::size_t begin, std::size_t i) const {
    if (!has_a_wide_gap(i)) return false;
    if (moves_[i].before >= gap::prose) return true;
    if (moves_[i].unusual_words != moves_[i - 1].unusual_words) return true;
    if (moves_[i].has_words_after && !moves_[i - 1].has_words_after) return true;
    const std::size_t shorter = std::min(i - begin, run_at(i));
    const std::size_t longer = std::max(i - begin, run_at(i));
    return shorter > 1 && 2 * shorter > longer;
  }

  [[nodiscard]] bool begins_afresh(std::size_t i, std::size_t run) const {
    const std::size_t enough = std::min(run, telling_moves);
    const ending fresh = reach(i, i + enough);
    return fresh.at == i + enough && (run > 1 || fresh.solves);
  }

  [[nodiscard]] ending end_of_list(std::size_t begin) const {
    ct::game board = text_.start();
    for (std::size_t i = begin; i < moves_.size(); ++i) {
      if (i > begin && moves_[i].before != gap::none) {
        const bool solves = board.solved();
        if (moves_[i].before == gap::restart || (solves && follows_a_whole_list(begin, i)))
          return {i, solves};
      }
      if (!play(board, moves_[i].from, moves_[i].to)) return {end_of_failed_list(begin, i)};
    }
    return {moves_.size(), board.solved()};
  }

  /// The list from `begin` has solved the puzzle, and a gap comes before move `i`.
  [[nodiscard]] bool follows_a_whole_list(std::size_t begin, std::size_t i) const {
    if (is_set_apart(begin, i)) return true;
    const std::size_t rest = moves_.size() - i;
    return rest > 1 && 2 * rest > i - begin && begins_afresh(i, rest);
  }

  /// A new list may have begun a little before the illegal move, or may begin after it.
  [[nodiscard]] std::size_t end_of_failed_list(std::size_t begin, std::size_t illegal) const {
    constexpr int most_gaps_back = 4;  // Each is played from, so their number must be bounded.
    std::size_t first = illegal;
    for (int gaps = 0; first > begin && gaps < most_gaps_back; --first)
      gaps += has_a_wide_gap(first) ? 1 : 0;

    for (std::size_t i = first + 1; i < moves_.size(); ++i) {
      if (moves_[i].before == gap::restart) return i;
      if (!is_set_apart(begin, i)) continue;
      const std::size_t run = run_at(i);
      const bool dwarfs_what_came_before = run > 2 * (i - begin) && run > telling_moves;
      const bool gets_further = i > illegal || reach(i, illegal + 1).at > illegal;
      if (dwarfs_what_came_before || (gets_further && begins_afresh(i, run))) return i;
    }
    return moves_.size();
  }

  /// Takes back the moves from `end`, starting at the goal. If that reaches the start at a gap, the
  /// moves from there solve the puzzle, and this returns the first of them. Otherwise it is `end`.
  [[nodiscard]] std::size_t solving_tail(std::size_t begin, std::size_t end) const {
    const ct::game& start = text_.start();
    ct::game backwards(start.goal(), start.where(), start.pegs());
    for (std::size_t i = end - 1; i > begin && play(backwards, moves_[i].to, moves_[i].from); --i) {
      if (moves_[i].before != gap::none && backwards.solved()) return i;
    }
    return end;
  }

  /// In a list that fails: the first move that is worded unlike the rest, if the list is right
  /// without those moves, or without those of them that cannot be played or only announce the next.
  [[nodiscard]] std::optional<offset> first_needless_move(std::size_t begin,
                                                          std::size_t end) const {
    const auto usual = [&](auto number_of) {
      const auto at = [&](std::size_t i) {
        return moves_.begin() + static_cast<std::ptrdiff_t>(i);
      };
      return median(at(begin), at(end), number_of);
    };
    const unsigned initial = usual([](const sighting& move) -> unsigned { return move.initial; });
    const unsigned words =
        usual([](const sighting& move) -> unsigned { return move.unusual_words; });
    const bool is_numbered =
        usual([](const sighting& move) { return move.is_numbered ? 1U : 0U; }) == 1;

    for (const bool leaves_out_all : {true, false}) {
      ct::game board = text_.start();
      std::optional<offset> first;
      std::size_t i = begin;
      for (; i < end; ++i) {
        const sighting& move = moves_[i];
        const bool is_reworded = move.initial != initial || move.unusual_words > words;
        const bool has_only_a_lead_in = i == begin && move.has_a_lead_in && !move.has_words_after;
        const bool is_unlike =
            (is_reworded && !has_only_a_lead_in) || move.is_numbered != is_numbered;
        const bool announces =
            i + 1 < end && move.from == moves_[i + 1].from && move.to == moves_[i + 1].to;
        const bool is_left_out = is_unlike && (leaves_out_all || announces);
        if (!is_left_out && play(board, move.from, move.to)) continue;
        if (!is_unlike) break;
        if (!first) first = offset{move.begin};
      }
      if (i == end && board.solved()) return first;
    }
    return std::nullopt;
  }

  /// Whether the lone move `i` is set out like those from `begin`, and is not quoted from them.
  [[nodiscard]] bool is_a_stray(std::size_t begin, std::size_t i) const {
    constexpr std::size_t most_searched = 64;  // A solution uses all its pairs of pegs well before.
    if (i == 0) return false;
    const sighting& lone = moves_[i];
    const sighting& model = moves_[begin + 1 < i ? begin + 1 : begin];
    if (lone.unusual_words > model.unusual_words + 1 ||
        (lone.has_words_after && !model.has_words_after))
      return false;
    for (std::size_t k = begin; k < std::min(i, begin + most_searched); ++k) {
      if (moves_[k].from == lone.from && moves_[k].to == lone.to) return false;
    }
    return true;
  }

  [[nodiscard]] bool has_a_real_peg(const sighting& move) const {
    return move.from <= text_.start().pegs() || move.to <= text_.start().pegs();
  }

  [[nodiscard]] found_list describe(std::size_t begin, std::size_t end) const {
    const sighting& first = moves_[begin];
    const offset last_move = moves_[end - 1].begin;
    const record last = text_.record_at(last_move);
    clarity is = first.names_its_disk ? clarity::disks_and_pegs : clarity::pegs;
    if (shape_.first_letter != '\0' && !first.names_its_disk) is = clarity::values_in_prose;
    if (!has_a_real_peg(first) && !has_a_real_peg(moves_[end - 1])) is = clarity::values_in_prose;
    if (first.before == gap::restart && is != clarity::values_in_prose) is = clarity::announced;
    return {.place = {first.begin, std::max(last_move, text_.place_of(last.text).end)},
            .second_move = moves_[std::min(begin + 1, end - 1)].begin,
            .last_move = last_move,
            .moves = static_cast<std::uint32_t>(end - begin),
            .is = is,
            .is_double_spaced = usual_.kind == gap::empty_lines};
  }

  const manuscript& text_;
  form shape_;
  const trail& moves_;
  spacing usual_;
  std::uint64_t first_peg_ = 1;
};

trail::const_iterator first_from(const trail& moves, offset place) {
  return std::ranges::lower_bound(moves, place, {},
                                  [](const sighting& move) -> offset { return move.begin; });
}

std::optional<offset> first_inside(const trail& moves, stretch part) {
  const auto found = first_from(moves, part.begin);
  if (found == moves.end() || !part.holds(found->begin)) return std::nullopt;
  return offset{found->begin};
}

stretch with_neighbours(const manuscript& text, const trail& odd, stretch part) {
  const auto above = first_from(odd, part.begin);
  const auto below = first_from(odd, part.end);
  if (above != odd.begin()) part.begin = std::prev(above)->begin;
  if (below != odd.end()) part.end = offset{below->begin} + 1;
  return {part.begin, std::min(part.end, text.whole().end)};
}

}  // namespace

std::vector<found_list> split_into_lists(const manuscript& text, std::map<form, trail> trails) {
  std::map<form, trail> odd;
  for (auto& [shape, moves] : trails) take_out_odd_moves(moves, odd[shape]);

  std::vector<found_list> lists;
  for (const auto& [shape, moves] : trails) {
    const form own = shape;
    const auto intruder_in = [&](stretch part) {
      std::optional<offset> found = first_inside(odd[own], part);
      for (const auto& [other, others] : trails) {
        if (!found && other != own) found = first_inside(others, part);
      }
      return found;
    };
    splitter(text, own, moves).split([&](found_list list) {
      if (list.solves && list.moves > 1) list.intruder = intruder_in(list.place);
      list.with_neighbours = with_neighbours(text, odd[own], list.place);
      lists.push_back(list);
    });
  }
  return lists;
}

}  // namespace program
