#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <type_traits>

#include "../oracles.hpp"

using std::uint64_t;

// Published: OEIS A000225, A007664 and A007665.
static_assert(ct::move_count(0) == 0 && ct::move_count(1) == 1);
static_assert(ct::move_count(63) == 9223372036854775807U);
static_assert(ct::move_count(64) == 18446744073709551615U);
static_assert(ct::count_table<64>[64] == 18446744073709551615U);
static_assert(ct::count_table<12, 4> ==
              std::array<uint64_t, 13>{0, 1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81});
static_assert(ct::move_count(28, 4) == 769 && ct::move_count(48, 4) == 5633);
static_assert(ct::move_count(64, 4) == 18433 && ct::count_table<64, 4>[64] == 18433);
static_assert(ct::count_table<12, 5> ==
              std::array<uint64_t, 13>{0, 1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47});
static_assert(ct::move_count(49, 5) == 799);

static_assert(ct::move_count({.disks = 200, .from = ct::peg::b, .to = ct::peg::b}) == 0);
static_assert(ct::move_count(10, 257) == 19, "the last peg must not wrap round to the first");
static_assert(ct::move_count({.disks = 5, .pegs = 300, .from = ct::nth_peg(254)}) == 9);
static_assert(ct::move_count(2'147'483'647, 2'147'483'647) == 4'294'967'295U);
static_assert(ct::count_table<0>.size() == 1 && ct::split_table<0>[0] == 0);

template <class T, int Disks, int Pegs>
concept countable = requires { typename std::bool_constant<(ct::move_count<T>(Disks, Pegs) > 0)>; };

template <class T, int Disks, int Pegs>
constexpr bool is_the_last = countable<T, Disks, Pegs> && !countable<T, Disks + 1, Pegs>;

static_assert(is_the_last<std::uint8_t, 8, 3> && is_the_last<std::int8_t, 7, 3>);
static_assert(is_the_last<std::uint32_t, 32, 3> && is_the_last<std::int32_t, 31, 3>);
static_assert(is_the_last<std::uint32_t, 383, 4> && is_the_last<std::uint32_t, 2558, 5>);
static_assert(is_the_last<uint64_t, 64, 3> && is_the_last<std::int64_t, 63, 3>);
static_assert(is_the_last<uint64_t, 1717, 4> && is_the_last<uint64_t, 26904, 5>);
static_assert(ct::count_table<383, 4, std::uint32_t>[383] == ct::move_count(383, 4));
static_assert(ct::count_table<1717, 4>[1717] == ct::move_count(1717, 4));
static_assert(ct::count_table<7, 3, std::int8_t>[7] == 127);

__extension__ using uint128 = unsigned __int128;
static_assert(is_the_last<uint128, 128, 3> && is_the_last<uint128, 7388, 4>);
static_assert(is_the_last<uint128, 261766, 5>);
static_assert(ct::count_table<128, 3, uint128>[128] == ~uint128{0});

using boost::multiprecision::uint256_t;
static_assert(ct::count_table<100, 3, uint256_t>[100] == (uint256_t{1} << 100) - 1);
static_assert(ct::count_table<64, 4, uint256_t>[64] == 18433);

template <int Pegs>
constexpr auto best = oracle::try_all_splits<64>(Pegs);

template <int... Pegs>
constexpr bool tables_match = ((ct::count_table<64, Pegs> == best<Pegs>.moves &&
                                ct::split_table<64, Pegs> == best<Pegs>.parked) &&
                               ...);

static_assert(tables_match<3, 4, 5, 6, 9>);
static_assert(ct::split_table<9, 4>[9] == 6, "half of the disks is wrong here");
// Of k(k + 1)/2 disks on four pegs, k are not parked. Here k is 63, and the count passes 64 bits.
static_assert(ct::split_table<2016, 4>[2016] == 2016 - 63);

// The formulas that a task on four pegs uses, for every tower that it can have.
static_assert([] {
  namespace four = ct::detail::four_pegs;
  for (unsigned disks = 0; disks <= ct::max_disks; ++disks) {
    const unsigned level = four::level_of(disks);
    const unsigned parked = four::split(disks, level);
    if (four::length(disks, level) != ct::count_table<255, 4>[disks]) return false;
    if (static_cast<int>(parked) != ct::split_table<255, 4>[disks]) return false;
    if (disks > 1 && four::level_of(parked) != level - 1) return false;
  }
  return true;
}());
