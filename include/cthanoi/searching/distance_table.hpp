// The distance to the goal from every position, as a static table.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../tables/pages.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/position.hpp"
#include "../vocabulary/puzzle.hpp"
#include "../vocabulary/valid_puzzle.hpp"
#include "block.hpp"
#include "board.hpp"
#include "distance_check.hpp"
#include "distances.hpp"
#include "search.hpp"

namespace cthanoi {
namespace detail {

template <puzzle P>
inline constexpr board board_of{P.disks, P.pegs, P.rules};

template <puzzle P>
inline constexpr std::size_t goal_of = board_of<P>.number_of(position::tower(P.disks, P.to));

/// Clang allows about a million in one constant evaluation.
inline constexpr std::int32_t statements_a_page = 400'000;

template <std::size_t Size>
struct word_array {
  std::uint64_t words[Size];
};

/// The search, as a job that is done in pages.
template <puzzle P, unsigned Bits>
struct search_job {
  using storage = word_array<search_words<Bits>(board_of<P>)>;

  struct state {
    storage all;
    search<Bits> progress;

    // The cast changes no value. It makes g++ create all the elements now, which is far quicker
    // than its way of inserting each one when that is first written.
    constexpr state()
        : all(__builtin_bit_cast(storage, storage{})),  // NOLINT(readability-redundant-casting)
          progress(board_of<P>, goal_of<P>, all.words) {}
  };

  static constexpr state start() { return {}; }

  static constexpr state next(const state& before, std::size_t /*page*/) {
    state now = before;
    now.progress.go_on(now.all.words, statements_a_page);
    return now;
  }
};

/// The state after as many pages as the search takes, which is not known beforehand.
template <class Job, std::size_t Pages = 1>
constexpr const auto& final_state() {
  if constexpr (state_after<Job, Pages>.progress.stopped()) {
    return state_after<Job, Pages>;
  } else {
    return final_state<Job, Pages + 1>();
  }
}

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

template <puzzle P, unsigned Bits>
inline constexpr stored_distances<P, Bits> found_distances =
    __builtin_bit_cast(table_and_rest<P, Bits>, final_state<search_job<P, Bits>>().all).table;

/// The check, as a job that is done in pages.
template <puzzle P, unsigned Bits, const stored_distances<P, Bits>& Table>
struct distance_check {
  static constexpr block_facts facts{board_of<P>};
  static constexpr std::size_t blocks = facts.blocks;
  static constexpr std::size_t page_size =
      statements_a_page / statements_to_check_a_block(board_of<P>, facts);
  static constexpr std::size_t pages = (blocks - 1) / page_size + 1;

  static constexpr bool start() { return true; }

  static constexpr bool next(bool right, std::size_t page) {
    for (std::size_t block = page * page_size;
         right && block < blocks && block < (page + 1) * page_size; ++block)
      right = block_holds<Bits>(board_of<P>, facts, Table.words, goal_of<P>, block);
    return right;
  }
};

template <puzzle P>
constexpr const auto& checked_distances() {
  // No formula gives the largest distance, so a byte for each is tried first. With 10 disks on four
  // pegs that is enough. Any other table has at most 2^16 positions, so 16 bits are.
  constexpr unsigned bits = final_state<search_job<P, 8>>().progress.outgrown() ? 16 : 8;
  static_assert(last_state<distance_check<P, bits, found_distances<P, bits>>>,
                "cthanoi: the stored table failed its check");
  return found_distances<P, bits>;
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

template <puzzle P>
constexpr const auto& distances_if_they_fit() {
  constexpr bool playable = assert_playable<P>();
  constexpr bool fits = !playable || fits_a_distance_table(P);
  static_assert(fits,
                "cthanoi: a distance table holds at most 65536 positions (pegs to the power of "
                "disks; one disk on more than 64 pegs; 4095 with 16-bit addresses), or 10 disks on "
                "four pegs with no rules; use distance_search");
  if constexpr (playable && fits) {
    // The source does not matter. It is always peg A here, so that such puzzles share a table.
    return checked_distances<puzzle{P.disks, P.pegs, peg::a, P.to, P.rules}>();
  } else {
    return no_distances;
  }
}

}  // namespace detail

/// `distance_table<P>[where]` is the fewest moves from a position to the tower on `P.to`, and
/// `.next_move(where)` is the first of them. The compiler has searched for them and checked them.
template <puzzle P>
inline constexpr const auto& distance_table = detail::distances_if_they_fit<P>();

}  // namespace cthanoi
