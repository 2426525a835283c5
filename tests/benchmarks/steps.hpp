// What users do in a constant expression of their own, where our functions spend their steps.
// The script `steps` calls each function here with 8 disks, and expects true.
#pragma once

#include <array>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>
#include <string_view>

namespace ct = cthanoi;

/// Takes every so many moves of a range by `[k]`.
constexpr bool looks_up(const auto& range, std::uint64_t stride) {
  bool right = true;
  for (std::uint64_t k = 0; k < range.size(); k += stride) right = right && range[k].disk > 0;
  return right;
}

constexpr bool walks(const auto& range) {
  std::uint64_t disks = 0;
  for (const ct::disk_move move : range) disks += move.disk;
  return disks >= range.size();
}

constexpr bool count(int disks) {
  std::uint64_t sum = 0;
  for (int pegs = 3; pegs < 9; ++pegs) sum += ct::move_count(8 * disks - 1, pegs);
  return sum > 0;
}

constexpr bool count_under_rules(int disks) {
  return ct::move_count({.disks = 4 * disks, .rules = ct::move_rules::cyclic}) > 0;
}

constexpr bool walk(int disks) { return walks(ct::solution({.disks = disks + 2})); }

constexpr bool walk_four_pegs(int disks) {
  return walks(ct::solution({.disks = 3 * disks, .pegs = 4}));
}

constexpr bool walk_under_rules(int disks) {
  return walks(ct::solution({.disks = disks - 2, .rules = ct::move_rules::adjacent}));
}

constexpr bool walk_backwards(int disks) {
  const auto all = ct::solution({.disks = disks});
  int moves = 0;
  for (auto next = all.end(); next != all.begin(); --next) ++moves;
  return moves == 255;
}

constexpr bool jump(int disks) {
  const auto all = ct::solution({.disks = disks});
  bool right = true;
  for (int k = 0; k < 255; ++k) right = right && all.begin() + k < all.end();
  return right;
}

constexpr bool look_up(int disks) { return looks_up(ct::solution({.disks = disks}), 1); }

constexpr bool look_up_four_pegs(int disks) {
  return looks_up(ct::solution({.disks = 4 * disks, .pegs = 4}), 50);
}

constexpr bool look_up_under_rules(int disks) {
  return looks_up(ct::solution({.disks = disks, .rules = ct::move_rules::cyclic}), 100);
}

inline constexpr auto packed = ct::packed_moves<17>;
constexpr bool look_up_packed(int disks) { return disks > 0 && looks_up(packed, 1001); }

constexpr bool follow_route(int disks) {
  return walks(ct::route(ct::position{"ABCABCAB"}, ct::position::tower(disks, ct::peg::c)));
}

constexpr bool find_positions(int disks) {
  const ct::puzzle problem{.disks = disks};
  bool right = true;
  for (unsigned k = 0; k < 255; k += 10)
    right = right && ct::find_position(problem, ct::position_after(problem, k)) == k;
  return right;
}

constexpr bool play_by_hints(int disks) {
  ct::game game{ct::puzzle{.disks = disks - 3}};
  while (const auto hint = ct::next_move(game.where(), game.goal())) game.play(*hint);
  return game.solved();
}

inline constexpr auto& array = ct::moves<8>;
constexpr bool verify_array(int disks) { return bool{ct::verify({.disks = disks}, array)}; }

constexpr bool verify_short_lists(int disks) {
  bool right = true;
  for (int tower = 1; tower <= disks; ++tower) {
    const ct::puzzle problem{.disks = tower, .pegs = 9};
    right = right && ct::verify_shortest(problem, ct::solution(problem));
  }
  return right;
}

constexpr bool verify_text(int disks) {
  return bool{ct::verify({.disks = disks - 5}, "A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n")};
}

constexpr bool explain(int disks) {
  bool right = true;
  for (int tower = 2; tower <= disks; ++tower)
    right = right && ct::verify({.disks = tower}, ct::solution({.disks = 1})).message().size() > 0;
  return right;
}

constexpr bool draw(int disks) {
  return ct::draw(ct::position::tower(disks, ct::peg::b)).size() > 0;
}

inline constexpr auto& distances = ct::distance_table<ct::puzzle{.disks = 4, .pegs = 4}>;
constexpr bool follow_distances(int disks) {
  int hints = 0;
  for (int game = 0; game < 2 * disks; ++game) {
    ct::position where = ct::position::tower(4, ct::nth_peg(game % 3));
    for (; distances[where] > 0; ++hints) {
      const ct::disk_move hint = distances.next_move(where).value_or(ct::disk_move{});
      where.place(hint.disk, hint.to);
    }
  }
  return hints == 2 * disks * 9;
}

template <int Disks, int Pegs>
constexpr bool searches(const ct::puzzle& problem) {
  std::array<std::uint64_t, ct::distance_search::words_for(Disks, Pegs)> storage{};
  return ct::distance_search(problem, storage)[ct::position::tower(Disks, problem.from)] > 0;
}

constexpr bool search(int disks) { return searches<7, 3>({.disks = disks - 1}); }

constexpr bool search_four_pegs(int disks) {
  return searches<6, 4>({.disks = disks - 2, .pegs = 4});
}

constexpr bool search_under_rules(int disks) {
  return searches<6, 3>({.disks = disks - 2, .rules = ct::move_rules::adjacent});
}
