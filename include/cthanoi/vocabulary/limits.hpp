// The library's limits. No table within them needs a compiler's own limits to be raised.
#pragma once

#include <cstddef>
#include <cstdint>

#include "integer.hpp"

namespace cthanoi {

/// The most disks and pegs in a sequence or a position. Counts go as far as their type does.
inline constexpr int max_disks = 255;
inline constexpr int max_pegs = 255;

/// The longest array that `moves<Disks>` or `moves_of<Puzzle>` can be.
inline constexpr std::uint64_t max_table_moves = (std::uint64_t{1} << 20) - 1;

/// The most rows in a `table_of`. It takes only 65,535 if its rows cannot be bit-cast.
inline constexpr std::uint64_t max_table_of_moves = (std::uint64_t{1} << 18) - 1;

/// The most disks in `packed_moves` on three pegs, and the most moves on four or more.
inline constexpr int max_packed_disks = 26;
inline constexpr std::uint64_t max_packed_moves = (std::uint64_t{1} << 24) - 1;

/// The most disks in `count_table` and `split_table`.
inline constexpr int max_count_table_disks = 32'767;

/// The most positions in a `distance_table`. There are two exceptions: on four pegs with no rules
/// it goes on to 10 disks (2^20 positions), and on more than 64 pegs it takes only one disk.
inline constexpr std::uint64_t max_table_positions = std::uint64_t{1} << 16;

/// The most positions in a `distance_search`, or a sixteenth as many on more than 64 pegs.
inline constexpr std::uint64_t max_search_positions = std::uint64_t{1} << 24;

namespace detail {

/// In bytes. It matters only on a small chip: with 16-bit addresses it is 32,767.
inline constexpr std::uint64_t largest_object = largest<std::ptrdiff_t>();

}  // namespace detail
}  // namespace cthanoi
