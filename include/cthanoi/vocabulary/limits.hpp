// The library's limits. Everything up to them compiles at the compilers' default settings.
#pragma once

#include <cstdint>

namespace cthanoi {

/// The most disks and pegs in a sequence or a position. Counts go as far as their type does.
inline constexpr int max_disks = 255;
inline constexpr int max_pegs = 255;

/// The most moves in `moves`.
inline constexpr std::uint64_t max_table_moves = (std::uint64_t{1} << 20) - 1;

/// The most moves in `table_of`, for a type that can be bit-cast.
inline constexpr std::uint64_t max_table_of_moves = (std::uint64_t{1} << 18) - 1;

/// The most disks in `packed_moves` on three pegs, and the most moves on four or more.
inline constexpr int max_packed_disks = 26;
inline constexpr std::uint64_t max_packed_moves = (std::uint64_t{1} << 24) - 1;

/// The most disks in `count_table` and `split_table`.
inline constexpr int max_count_table_disks = 32'767;

/// The most positions in a `distance_table`. With no rules, it also takes 10 disks on four pegs.
inline constexpr std::uint64_t max_table_positions = std::uint64_t{1} << 16;

/// The most positions in a `distance_search`.
inline constexpr std::uint64_t max_search_positions = std::uint64_t{1} << 24;

namespace detail {

/// In bytes. It matters only on a small chip: with 16-bit addresses it is 32,767.
inline constexpr std::uint64_t largest_object = PTRDIFF_MAX;

}  // namespace detail
}  // namespace cthanoi
