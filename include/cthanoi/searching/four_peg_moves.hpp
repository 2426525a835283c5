// The moves on four pegs with no rules, made for a whole set of places at once.
//
// A block there has three small disks, and so fills a word (see block.hpp). A disk's peg is two
// bits: of the place if the disk is small, and of the block if it is large. That lets a few shifts
// and masks do what `board` does by loops.
#pragma once

#include <cstdint>

#include "block.hpp"

namespace cthanoi::detail::four_pegs {

inline constexpr int small_disks = 3;
inline constexpr place_set all_places = ~place_set{0};

// The places that have disk 1, 2 or 3 on peg A. For the next peg, shift them by 1, 4 or 16.
inline constexpr place_set first_on_a = 0x1111'1111'1111'1111;
inline constexpr place_set second_on_a = 0x000F'000F'000F'000F;
inline constexpr place_set third_on_a = 0x0000'0000'0000'FFFF;

constexpr place_set first_on(int on) noexcept { return first_on_a << on; }
constexpr place_set second_on(int on) noexcept { return second_on_a << (4 * on); }
constexpr place_set third_on(int on) noexcept { return third_on_a << (16 * on); }

/// The places in which two disks are on different pegs.
constexpr place_set apart(place_set (*one_on)(int), place_set (*other_on)(int)) noexcept {
  place_set together = 0;
  for (int on = 0; on < 4; ++on) together |= one_on(on) & other_on(on);
  return ~together;
}

inline constexpr place_set second_is_top = apart(second_on, first_on);
inline constexpr place_set third_is_top = apart(third_on, first_on) & apart(third_on, second_on);

/// Some places, and all that one move of a small disk reaches from them.
///
/// A top disk may go to any peg where it is a top disk again. So for each disk there are two steps.
/// *Gather* puts it on peg A: one shift folds B onto A and D onto C, and another folds C onto A.
/// *Spread* puts it on all four pegs: to multiply by a number with four 1 bits adds up four shifted
/// copies.
constexpr place_set with_small_moves(place_set places) noexcept {
  place_set first = places, second = places & second_is_top, third = places & third_is_top;

  first |= first >> 1;
  second |= second >> 4;
  third |= third >> 16;
  first = (first | first >> 2) & first_on_a;
  second = (second | second >> 8) & second_on_a;
  third = (third | third >> 32) & third_on_a;

  return (first * 0b1111) | ((second * 0x1111) & second_is_top) |
         ((third * 0x0001'0001'0001'0001) & third_is_top);
}

/// Between two pegs there is at most one large move: that of the smallest large disk on either.
/// These are the pairs of pegs, in the order AB, AC, AD, BC, BD and CD.
inline constexpr int pairs = 6;

constexpr place_set clear_of(int on) noexcept {
  return ~(first_on(on) | second_on(on) | third_on(on));
}

/// For each pair: the places from which its move can be made.
inline constexpr place_set clear_of_pair[pairs] = {
    clear_of(0) & clear_of(1), clear_of(0) & clear_of(2), clear_of(0) & clear_of(3),
    clear_of(1) & clear_of(2), clear_of(1) & clear_of(3), clear_of(2) & clear_of(3)};

/// The places from which any of them can.
inline constexpr place_set with_room = clear_of_pair[0] | clear_of_pair[1] | clear_of_pair[2] |
                                       clear_of_pair[3] | clear_of_pair[4] | clear_of_pair[5];

struct neighbours {
  std::uint64_t by_pair[pairs];
};

/// The block that each pair's move leads to. If a pair has no large disk, that is the same block.
///
/// A set of large disks has a 1 in the lower of each one's two bits. `set & (0 - set)` keeps only
/// the smallest of them. To move it, flip the bits in which the two pegs differ: A is 00, B is 01,
/// C is 10 and D is 11.
constexpr neighbours neighbours_of(std::uint64_t block, std::uint64_t blocks) noexcept {
  const std::uint64_t all = (blocks - 1) / 3;  // In binary, ...010101.
  const std::uint64_t on_bd = block & all, on_cd = (block >> 1) & all, on_bc = on_bd ^ on_cd;
  const std::uint64_t on_ac = all ^ on_bd, on_ab = all ^ on_cd, on_ad = all ^ on_bc;
  return {{block ^ (on_ab & (0 - on_ab)) * 0b01, block ^ (on_ac & (0 - on_ac)) * 0b10,
           block ^ (on_ad & (0 - on_ad)) * 0b11, block ^ (on_bc & (0 - on_bc)) * 0b11,
           block ^ (on_bd & (0 - on_bd)) * 0b10, block ^ (on_cd & (0 - on_cd)) * 0b01}};
}

}  // namespace cthanoi::detail::four_pegs
