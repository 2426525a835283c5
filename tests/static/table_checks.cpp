// The checks that guard the tables can fail, wherever the fault lies.
#include <bit>
#include <cstdint>
#include <utility>

#include "../oracles.hpp"

using ct::puzzle;
using namespace ct::detail;

/// A copy of the table, with the disk, the source or the target of move K changed.
template <puzzle P, std::size_t K>
constexpr auto spoilt_array = [] {
  auto copy = ct::moves_of<P>;
  ct::disk_move& move = copy[K];
  const auto other = [](ct::peg which) { return ct::nth_peg((index_of(which) + 1) % P.pegs); };
  if (K % 3 == 0) move.disk = static_cast<std::uint16_t>(move.disk % P.disks + 1);
  if (K % 3 == 1) move.from = other(move.from);
  if (K % 3 == 2) move.to = other(move.to);
  return copy;
}();

template <puzzle P, std::size_t K>
constexpr auto spoilt_codes = [] {
  using codec = packed_codec<P>;
  std::array<typename codec::code, ct::move_count<std::size_t>(P)> codes{};
  codes = std::bit_cast<decltype(codes)>(solution_bytes<codec, P>);
  codes[K] = codec::encode(spoilt_array<P, K>[K]);
  return std::bit_cast<std::remove_const_t<decltype(solution_bytes<codec, P>)>>(codes);
}();

template <puzzle P, std::size_t K>
constexpr bool caught =
    !array_solves<P, spoilt_array<P, K>>() && !codes_solve<P, spoilt_codes<P, K>>();

template <puzzle P, std::size_t... K>
constexpr bool all_caught(std::index_sequence<K...> /*moves*/) {
  return array_solves<P, ct::moves_of<P>>() && (caught<P, K> && ...);
}

// Every move of the smallest table that is laid in blocks, and of two that are replayed.
static_assert(all_caught<puzzle{.disks = 8}>(std::make_index_sequence<255>{}));
static_assert(all_caught<puzzle{.disks = 3}>(std::make_index_sequence<7>{}));
static_assert(all_caught<puzzle{.disks = 5, .pegs = 4}>(std::make_index_sequence<13>{}));

// Blocks of 64: the first move, a separator, inside a later block, the last separator and move.
static_assert(all_caught<puzzle{.disks = 12}>(std::index_sequence<0, 63, 2600, 4031, 4094>{}));

// Pages of 2048: on both sides of a page's end.
static_assert(all_caught<puzzle{.disks = 38, .pegs = 4}>(std::index_sequence<2047, 2048>{}));

constexpr puzzle eight{.disks = 8};

constexpr auto legal_body_in_the_wrong_place = [] {
  auto copy = ct::moves<8>;
  for (std::size_t k = 0; k < 15; ++k) copy[64 + k] = copy[k];
  return copy;
}();
static_assert(!array_solves<eight, legal_body_in_the_wrong_place>());

constexpr auto separator_moves_a_small_disk = [] {
  auto copy = ct::moves<8>;
  copy[15].disk = 4;
  return copy;
}();
static_assert(!array_solves<eight, separator_moves_a_small_disk>());

constexpr auto no_such_peg = [] {
  auto copy = ct::moves<8>;
  copy[16].from = ct::peg::z;
  return copy;
}();
static_assert(!array_solves<eight, no_such_peg>());

constexpr std::array<ct::disk_move, 2> legal_but_long{
    {{1, ct::peg::a, ct::peg::b}, {1, ct::peg::b, ct::peg::c}}};
static_assert(!array_solves<puzzle{.disks = 1}, legal_but_long>());

constexpr auto changed(auto table, std::size_t row, int by) {
  table[row] = by > 0 ? table[row] + 1 : table[row] - 1;
  return table;
}

template <int Pegs, std::size_t Row, int By>
constexpr auto spoilt_counts = changed(ct::count_table<20, Pegs>, Row, By);

template <int Pegs, std::size_t Row, int By>
constexpr bool row_caught =
    !splits_hold<20, Pegs>(changed(ct::split_table<20, Pegs>, Row, By)) &&
    !last_state<count_check<20, Pegs, std::uint64_t, spoilt_counts<Pegs, Row, By>>>;

template <int Pegs, std::size_t... Row>
constexpr bool all_rows_caught(std::index_sequence<Row...> /*rows*/) {
  return ((row_caught<Pegs, Row, 1> && row_caught<Pegs, Row, -1>) && ...);
}

static_assert(all_rows_caught<3>(std::make_index_sequence<21>{}));
static_assert(all_rows_caught<4>(std::make_index_sequence<21>{}));
static_assert(all_rows_caught<6>(std::make_index_sequence<21>{}));

// Pages of 1024 rows: on both sides of a page's end, and the last row.
template <std::size_t Row>
constexpr auto spoilt_long = changed(ct::count_table<2048, 5>, Row, 1);

template <std::size_t... Row>
constexpr bool long_rows_caught =
    (!last_state<count_check<2048, 5, std::uint64_t, spoilt_long<Row>>> && ...);
static_assert(long_rows_caught<1024, 1025, 2048>);

// Tables that are right, but for another number of pegs.
static_assert(!splits_hold<64, 4>(ct::split_table<64, 5>) &&
              !splits_hold<64, 5>(ct::split_table<64, 4>));
static_assert(!last_state<count_check<64, 4, std::uint64_t, stored_counts<64, 5, std::uint64_t>>>);
static_assert(!last_state<count_check<64, 4, std::uint64_t, stored_counts<64, 3, std::uint64_t>>>);
