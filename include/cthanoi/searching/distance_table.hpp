// The distance to the goal from every position, as a static table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../paging/pace.hpp"
#include "../paging/pages.hpp"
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
#include "hint_check.hpp"
#include "search.hpp"

namespace cthanoi {
namespace detail {

// In this file, `P` gives only the disks, the pegs and the rules, and its ends are always peg A.
// `Goal` is the goal's number on that board. So all the ways to ask for one table share it.

template <puzzle P>
inline constexpr board board_of{P.disks, P.pegs, P.rules};

/// Clang allows about a million statements in one constant evaluation.
inline constexpr std::int32_t statements_a_page = 400'000;

template <std::size_t Size>
struct word_array {
  std::uint64_t words[Size];
};

/// The search as a job. An item is a page's worth of statements, and there are enough of them for
/// the worst case.
///
/// `iterate` would need no estimates, but it finds the size of a page by letting one fail. On clang
/// that makes some tables take half as long again.
template <puzzle P, std::size_t Goal, unsigned Bits>
struct search_job {
  using storage = word_array<search_words<Bits>(board_of<P>)>;

  struct state {
    storage all;
    search<Bits> progress;

    // The cast changes no value. It makes g++ create all the elements now, which is far quicker
    // than its way of inserting each one when that is first written.
    constexpr state()
        : all(__builtin_bit_cast(storage, storage{})),  // NOLINT(readability-redundant-casting)
          progress(board_of<P>, Goal, all.words) {}
  };

  static constexpr std::size_t items =
      search<Bits>::most_statements(board_of<P>) / statements_a_page + 1;
  static constexpr pace first_pace{.size = 1};

  static constexpr state start() { return {}; }
  static constexpr bool is_over(const state& now) { return now.progress.stopped(); }

  template <std::size_t Count>
  static constexpr state work(const state& before, std::size_t /*first*/) {
    state now = before;
    now.progress.go_on(now.all.words, statements_a_page);
    return now;
  }
};

/// The type of a `distance_table`: its distances, and nothing else.
template <puzzle P, unsigned Bits>
struct stored_distances {
  std::uint64_t words[distance_words<Bits>(board_of<P>)];

  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::uint16_t operator[](const position& where) const {
    return static_cast<std::uint16_t>(distance_at<Bits>(words, board_of<P>.number_of(where)));
  }
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr std::optional<disk_move> next_move(
      const position& where) const {
    return move_nearer<Bits>(board_of<P>, words, where);
  }
  [[nodiscard]] static constexpr std::size_t size() noexcept { return board_of<P>.positions(); }
};

/// The search's words, as the distances and what follows them. A cast to this takes the distances
/// out with no loop.
template <puzzle P, unsigned Bits>
struct table_and_rest {
  stored_distances<P, Bits> table;
  std::uint64_t rest[search_words<Bits>(board_of<P>) - distance_words<Bits>(board_of<P>)];
};

template <puzzle P, std::size_t Goal, unsigned Bits>
inline constexpr stored_distances<P, Bits> found_distances =
    __builtin_bit_cast(table_and_rest<P, Bits>, final_state<search_job<P, Goal, Bits>>.all).table;

template <puzzle P>
inline constexpr block_facts facts_of_blocks{board_of<P>};

template <puzzle P, std::size_t Goal, unsigned Bits, const stored_distances<P, Bits>& Table>
struct block_test {
  constexpr bool operator()(std::size_t block) const {
    return block_holds<Bits>(board_of<P>, facts_of_blocks<P>, Table.words, Goal, block);
  }
};

template <puzzle P, std::size_t Goal, unsigned Bits, const stored_distances<P, Bits>& Table>
constexpr bool all_blocks_hold() {
  constexpr const block_facts& facts = facts_of_blocks<P>;
  constexpr std::size_t page_size =
      statements_a_page / statements_to_check_a_block(board_of<P>, facts);
  return test_each<facts.blocks, block_test<P, Goal, Bits, Table>, page_size>();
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

template <puzzle P, std::size_t Goal>
constexpr const auto& checked_distances() {
  // No formula gives the largest distance, so a byte for each is tried first. With 10 disks on four
  // pegs that is enough. Any other table has at most 2^16 positions, so 16 bits are.
  constexpr unsigned bits = final_state<search_job<P, Goal, 8>>.progress.outgrown() ? 16 : 8;
  constexpr const auto& table = found_distances<P, Goal, bits>;
  static_assert(all_blocks_hold<P, Goal, bits, table>() && sampled_hints_hold<P, Goal, table>(),
                "cthanoi: the stored table failed its check");
  return table;
}

/// Stands for a table that is refused, so that the refusal is the only error.
struct refused_distances {
  constexpr std::uint16_t operator[](const position& /*where*/) const { return 0; }
  static constexpr std::optional<disk_move> next_move(const position& /*where*/) {
    return disk_move{};
  }
  static constexpr std::size_t size() { return 0; }
};

inline constexpr refused_distances no_distances;

constexpr bool fits_a_distance_table(const puzzle& problem) {
  const bool has_tiny_blocks = problem.pegs > int{most_places};  // Of one position each.
  if (has_tiny_blocks && problem.disks > 1) return false;
  const bool is_plain_four = problem.pegs == 4 && !problem.rules.restricts(4);
  const std::uint64_t most = is_plain_four ? count_positions(10, 4) : max_table_positions;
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
    return checked_distances<board_alone, board_of<board_alone>.number_of(Goal)>();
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
