// The distance to the goal from every position, as a static table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../paging/pages.hpp"
#include "../paging/stuck.hpp"
#include "../paging/test_job.hpp"
#include "../tables/spread.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/rules.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "block.hpp"
#include "board.hpp"
#include "distance_check.hpp"
#include "distances.hpp"
#include "four_peg_check.hpp"
#include "four_peg_moves.hpp"
#include "four_peg_search.hpp"
#include "hint_check.hpp"
#include "search_job.hpp"

namespace cthanoi {
namespace detail {

// In this file, `P` gives only the disks, the pegs and the rules, and its ends are always peg A.
// `Goal` is the goal's number on that board. So all the ways to ask for one table share it.

/// The type of a `distance_table`: its distances, and nothing else.
template <puzzle P, distance_by_number Distances>
struct stored_distances {
  Distances by_number;

  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::uint16_t operator[](const position& where) const {
    return static_cast<std::uint16_t>(by_number(board_of<P>.number_of(where)));
  }
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::optional<disk_move> next_move(
      const position& where) const {
    return move_nearer(board_of<P>, by_number, where);
  }
  [[nodiscard]] static constexpr std::size_t size() noexcept { return board_of<P>.positions(); }
};

/// Stands for a table that is refused, so that the refusal is the only error.
struct refused_distances {
  constexpr std::uint16_t operator[](const position& /*where*/) const { return 0; }
  static constexpr std::optional<disk_move> next_move(const position& /*where*/) {
    return disk_move{};
  }
  static constexpr std::size_t size() { return 0; }
};

inline constexpr refused_distances no_distances;

/// What a search job has found. It has not been checked yet.
template <puzzle P, class Job>
inline constexpr stored_distances<P, typename Job::distances> found_distances{
    Job::distances_in(final_state<Job>)};

template <std::size_t Goal, const auto& Table>
struct block_test {
  constexpr bool operator()(std::size_t block) const {
    return block_holds(Table.by_number, Goal, block);
  }
};

/// Each form of distances has its own `block_holds` and `blocks_a_page`.
template <std::size_t Goal, const auto& Table>
constexpr bool all_blocks_hold() {
  constexpr std::size_t page_size = blocks_a_page(Table.by_number);
  return test_each<Table.by_number.blocks, block_test<Goal, Table>, page_size>();
}

/// Up to this many positions, the check of hints takes them all.
inline constexpr std::size_t few_positions = 81;

template <puzzle P, std::size_t Goal, const auto& Table>
struct hint_test {
  static constexpr position goal = nth_position(P, Goal);
  static constexpr std::size_t all = board_of<P>.positions();
  static constexpr spread positions{
      .length = all, .wanted = all <= few_positions ? all : 16, .period = board_of<P>.pegs()};

  constexpr bool operator()(std::size_t sample) const {
    return hint_holds(P, goal, Table, nth_position(P, positions.at(sample)));
  }
};

template <puzzle P, std::size_t Goal, const auto& Table>
constexpr bool sampled_hints_hold() {
  using test = hint_test<P, Goal, Table>;
  return test_each<test::positions.samples(), test, /*PageSize=*/8>();
}

template <puzzle P, std::size_t Goal, class Job>
constexpr const auto& checked_distances() {
  if constexpr (assert_finishes<Job>()) {
    constexpr const auto& table = found_distances<P, Job>;
    static_assert(all_blocks_hold<Goal, table>() && sampled_hints_hold<P, Goal, table>(),
                  "cthanoi: the stored table failed its check");
    return table;
  } else {
    return no_distances;
  }
}

constexpr bool is_plain_four(const puzzle& problem) {
  return problem.pegs == 4 && !problem.rules.restricts(4);
}

/// Chooses a search, and with it the form in which distances are stored.
template <puzzle P, std::size_t Goal>
constexpr const auto& searched_distances() {
  if constexpr (is_plain_four(P) && P.disks >= four_pegs::small_disks) {
    constexpr std::size_t blocks = board_of<P>.positions() / most_places;
    return checked_distances<P, Goal, four_pegs::set_search_job<blocks, Goal>>();
  } else if constexpr (outgrows_a_byte<P, Goal>()) {
    return checked_distances<P, Goal, search_job<P, Goal, 16>>();
  } else {
    return checked_distances<P, Goal, search_job<P, Goal, 8>>();
  }
}

constexpr bool fits_a_distance_table(const puzzle& problem) {
  const bool has_tiny_blocks = problem.pegs > int{most_places};  // Of one position each.
  if (has_tiny_blocks && problem.disks > 1) return false;
  const std::uint64_t most = is_plain_four(problem) ? count_positions(10, 4) : max_table_positions;
  return has_few_positions(problem.disks, problem.pegs, most);
}

template <position Goal, int Pegs, move_rules Rules>
constexpr const auto& distances_if_they_fit() {
  constexpr puzzle board_alone{Goal.disks(), Pegs, peg::a, peg::a, Rules};
  constexpr bool playable = assert_playable<Goal, Goal, Pegs, Rules>();
  constexpr bool fits = !playable || fits_a_distance_table(board_alone);
  static_assert(fits,
                "cthanoi: a distance table holds at most 65536 positions (pegs to the power of "
                "disks; one disk on more than 64 pegs; 4095 with 16-bit addresses), or 10 disks on "
                "four pegs with no rules; use distance_search");
  if constexpr (playable && fits) {
    return searched_distances<board_alone, board_of<board_alone>.number_of(Goal)>();
  } else {
    return no_distances;
  }
}

template <puzzle P>
constexpr const auto& distances_to_tower() {
  if constexpr (assert_playable<P>()) {
    return distances_if_they_fit<position::tower(P.disks, P.to), P.pegs, P.rules>();
  } else {
    return no_distances;
  }
}

}  // namespace detail

/// `distance_table<P>[where]` is the fewest moves from a position to the tower on `P.to`, and
/// `.next_move(where)` is the first of them. The compiler has searched for them and checked them.
template <puzzle P>
inline constexpr const auto& distance_table = detail::distances_to_tower<P>();

/// The same table for any goal. It has three pegs by default, or as many as the goal names.
template <position Goal, int Pegs = detail::pegs_for<Goal, Goal>(), move_rules Rules = move_rules{}>
inline constexpr const auto& distance_table_to = detail::distances_if_they_fit<Goal, Pegs, Rules>();

}  // namespace cthanoi
