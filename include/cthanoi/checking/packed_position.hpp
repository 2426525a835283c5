// Where the disks stand, in a form whose smallest disks can be compared or replaced in a few steps.
//
// Each disk has a *field* of 2, 4 or 8 bits, which holds its peg. Disk 1 has the lowest field of
// the first word. On up to four pegs, the position "CCAB" is this:
//
//     disk    ...   4    3    2    1
//     field   ...  01   00   10   10
//
// So one operation on a word deals with up to 32 disks, where a `position` takes a step for each.
#pragma once

#include <cstdint>

#include "../vocabulary/bits.hpp"
#include "../vocabulary/limits.hpp"
#include "../vocabulary/peg.hpp"

namespace cthanoi::detail {

/// Disks 1 to `largest`, and the bits that their fields take: some whole words, and part of the
/// next.
struct small_disks {
  unsigned largest;
  unsigned whole_words;
  std::uint64_t part;  // A mask.
};

/// It has no constructor and no default values. So a compiler makes a long array of these in one
/// step, and spends nothing on the words that a small puzzle never touches.
struct packed_position {
  unsigned width;      // Of a field. It divides 64, so that no field lies in two words.
  std::uint64_t ones;  // A word with a 1 in each field.
  std::uint64_t words[(max_disks + 1) / 8];

  /// Every disk on peg A, on a board of so many pegs.
  [[nodiscard]] static constexpr packed_position for_pegs(int pegs) noexcept {
    if (pegs <= 4) return {2, 0x5555'5555'5555'5555, {}};
    if (pegs <= 16) return {4, 0x1111'1111'1111'1111, {}};
    return {8, 0x0101'0101'0101'0101, {}};
  }

  [[nodiscard]] constexpr peg peg_of(unsigned disk) const noexcept {
    const unsigned bit = (disk - 1) * width;
    return static_cast<peg>((words[bit / 64] >> (bit % 64)) % (1U << width));
  }

  /// Takes a disk that is on `from` to `to`, by flipping the bits in which those two differ.
  constexpr void shift(unsigned disk, peg from, peg to) noexcept {
    const unsigned bit = (disk - 1) * width;
    const auto difference = static_cast<std::uint64_t>(from) ^ static_cast<std::uint64_t>(to);
    words[bit / 64] ^= difference << (bit % 64);
  }

  /// The smallest disk that is on either of two pegs. If there is none, it is more than `disks`.
  [[nodiscard]] constexpr unsigned smallest_on(peg one, peg other, unsigned disks) const noexcept {
    // In `word ^ all_on_one`, a field is zero if its disk is on that peg.
    const std::uint64_t all_on_one = ones * static_cast<std::uint64_t>(one);
    const std::uint64_t all_on_other = ones * static_cast<std::uint64_t>(other);
    for (unsigned word = 0; word * 64 < disks * width; ++word)
      if (const auto marks = mark_zeros(words[word] ^ all_on_one, words[word] ^ all_on_other))
        return (word * 64 + lowest_member(marks)) / width + 1;
    return disks + 1;
  }

  [[nodiscard]] constexpr small_disks up_to(unsigned largest) const noexcept {
    const unsigned bits = largest * width;
    return {largest, bits / 64, (std::uint64_t{1} << (bits % 64)) - 1};
  }

  /// Whether some disks stand as they do in another position. The largest are compared first, as
  /// those are the likeliest to differ.
  [[nodiscard]] constexpr bool agrees_with(const packed_position& other,
                                           const small_disks& some) const noexcept {
    return ((words[some.whole_words] ^ other.words[some.whole_words]) & some.part) == 0 &&
           begins_like(other, some.whole_words);
  }

  /// Puts some disks where they stand in another position.
  constexpr void take_from(const packed_position& other, const small_disks& some) noexcept {
    const unsigned last = some.whole_words;
    for (unsigned word = 0; word < last; ++word) words[word] = other.words[word];
    words[last] = (words[last] & ~some.part) | (other.words[last] & some.part);
  }

 private:
  /// Marks the lowest field that is zero in either of two words, by its high bit, and no field
  /// below that. Take 1 from each field: the lowest zero is the first that must borrow, and so the
  /// first whose high bit turns on.
  [[nodiscard]] constexpr std::uint64_t mark_zeros(std::uint64_t x,
                                                   std::uint64_t y) const noexcept {
    return (((x - ones) & ~x) | ((y - ones) & ~y)) & (ones << (width - 1));
  }

  [[nodiscard]] constexpr bool begins_like(const packed_position& other,
                                           unsigned count) const noexcept {
    while (count > 0 && words[count - 1] == other.words[count - 1]) --count;
    return count == 0;
  }
};

}  // namespace cthanoi::detail
