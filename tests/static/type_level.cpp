#include <cthanoi/hana.hpp>
#include <utility>

namespace ct = cthanoi;
namespace hana = boost::hana;
namespace tl = ct::type_level;
using hana::int_c;
using enum ct::peg;

template <int Pegs, int... Disks>
constexpr bool sequences_agree(std::integer_sequence<int, Disks...> /*disks*/) {
  return ((tl::to_array(tl::solve(int_c<Disks>, int_c<Pegs>)) == ct::moves<Disks, Pegs>) && ...);
}

static_assert(sequences_agree<3>(std::make_integer_sequence<int, 9>{}));
static_assert(sequences_agree<4>(std::make_integer_sequence<int, 16>{}));
static_assert(sequences_agree<5>(std::integer_sequence<int, 4, 12>{}));
static_assert(sequences_agree<16>(std::integer_sequence<int, 17>{}));

template <int Pegs, ct::peg From, ct::peg To>
constexpr bool ends_agree =
    tl::to_array(tl::solve(int_c<5>, int_c<Pegs>, tl::peg_c<From>, tl::peg_c<To>)) ==
    ct::moves_of<ct::puzzle{5, Pegs, From, To}>;

static_assert(ends_agree<3, c, b> && ends_agree<4, b, c> && ends_agree<5, d, a> &&
              ends_agree<4, b, b>);

template <int Pegs, int... Disks>
constexpr bool counts_agree(std::integer_sequence<int, Disks...> /*disks*/) {
  return ((tl::move_count(int_c<Disks>, int_c<Pegs>) == ct::count_table<64, Pegs>[Disks]) && ...);
}

static_assert(counts_agree<3>(std::make_integer_sequence<int, 65>{}));
static_assert(counts_agree<4>(std::make_integer_sequence<int, 65>{}));
static_assert(counts_agree<5>(std::make_integer_sequence<int, 65>{}));
static_assert(decltype(tl::move_count(int_c<64>, int_c<4>) == hana::ullong_c<18433>)::value);

constexpr auto steps = tl::solve(hana::size_c<3>);
static_assert(decltype(hana::front(steps) == tl::move_c<1, a, c>)::value);
static_assert(decltype(hana::front(steps) != tl::move_c<1, a, b>)::value);
static_assert(hana::front(steps) == ct::moves<3>[0]);
static_assert(steps == tl::solve(int_c<3>) && steps != hana::reverse(steps));
static_assert(hana::count(steps, tl::move_c<1, a, c>) == hana::size_c<2>);
static_assert(hana::count_if(steps, [](auto move) { return move.disk == int_c<1>; }) ==
              hana::size_c<4>);
static_assert(hana::filter(steps, [](auto move) { return move.to == tl::peg_c<b>; }) ==
              hana::make_tuple(tl::move_c<2, a, b>, tl::move_c<1, c, b>));
static_assert([] {
  int sum = 0;
  hana::for_each(steps, [&](ct::disk_move move) { sum += move.disk; });
  return sum;
}() == 11);

static_assert(ct::holds<ct::verify_shortest({.disks = 3}, steps)>{});
static_assert(ct::verify({.disks = 3}, hana::reverse(steps)).fault == ct::fault::empty_peg);
static_assert(ct::verify({.disks = 1}, hana::just(tl::move_c<1, a, c>)));
static_assert(ct::verify({.disks = 1}, hana::make_basic_tuple(tl::move_c<1, a, c>)));
static_assert(ct::verify({.disks = 1}, "A->C"), "text is still text, though Hana can fold it");
static_assert(ct::verify({.disks = 1}, hana::take_front_c<1>(steps)));

constexpr auto by_key = hana::make_map(
    hana::make_pair(tl::peg_c<a>, 1), hana::make_pair(tl::peg_c<b>, 2),
    hana::make_pair(tl::move_c<1, a, b>, 3), hana::make_pair(tl::move_c<2, a, b>, 4));
static_assert(by_key[tl::peg_c<b>] == 2 && by_key[hana::front(steps).from] == 1);
static_assert(by_key[tl::move_c<1, a, b>] == 3 && by_key[tl::move_c<2, a, b>] == 4);
static_assert(!hana::contains(by_key, tl::peg_c<c>) &&
              !hana::contains(by_key, tl::move_c<1, a, c>));
static_assert(hana::size(hana::to_set(steps)) == hana::size_c<6>);
