// The Frame-Stewart recurrence, word for word, by template recursion.
#pragma once

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/integral_constant.hpp>
#include <boost/hana/minimum.hpp>
#include <utility>

#include "../cthanoi.hpp"

namespace cthanoi {
namespace detail {

/// The engine tries every split, so its cost grows with the pegs and the square of the disks.
inline constexpr int max_type_level_disks = 64;
inline constexpr int max_type_level_pegs = 16;

/// The fewest `moves`, and how many disks are `parked` first. The compiler instantiates each once
/// and remembers it, which is all the memoisation that the recurrence needs.
template <int Disks, int Pegs>
struct frame_stewart;

/// One way to split the disks. Of two, the better is the shorter, or else the one that parks more.
struct candidate {
  unsigned long long moves;
  int parked;

  static constexpr bool better(candidate a, candidate b) {
    return a.moves != b.moves ? a.moves < b.moves : a.parked > b.parked;
  }
};

/// Park some disks, carry the rest with one peg fewer, and bring the parked ones back. With at most
/// 64 disks, even the worst way to split them fits the type.
template <int Disks, int Pegs, int Parked>
inline constexpr unsigned long long moves_with_split =
    2 * frame_stewart<Parked, Pegs>::moves + frame_stewart<Disks - Parked, Pegs - 1>::moves;

/// `Parked` runs from 1 to `Disks` - 1. The caller's sequence starts at 0, and the 0 in the
/// parameter's type matches that one, so it is not in the pack.
template <int Disks, int Pegs, int... Parked>
constexpr candidate best_split(std::integer_sequence<int, 0, Parked...> /*splits*/) {
  const auto candidates =
      boost::hana::make_basic_tuple(candidate{moves_with_split<Disks, Pegs, Parked>, Parked}...);
  return boost::hana::minimum(candidates, candidate::better);
}

template <int Disks, int Pegs>
struct frame_stewart {
  static constexpr candidate best =
      best_split<Disks, Pegs>(std::make_integer_sequence<int, Disks>{});
  static constexpr unsigned long long moves = best.moves;
  static constexpr int parked = best.parked;
};

/// On three pegs there is no choice: all but the largest disk must park.
template <int Disks, int Pegs>
  requires(Disks > 1 && Pegs == 3)
struct frame_stewart<Disks, Pegs> {
  static constexpr unsigned long long moves = 2 * frame_stewart<Disks - 1, 3>::moves + 1;
  static constexpr int parked = Disks - 1;
};

template <int Disks, int Pegs>
  requires(Disks <= 1)
struct frame_stewart<Disks, Pegs> {
  static constexpr unsigned long long moves = Disks;
};

/// Returns whether the work may go on.
template <puzzle P>
constexpr bool assert_type_level() {
  constexpr bool countable = assert_countable<P>();
  constexpr bool within_limits = P.disks <= max_type_level_disks && P.pegs <= max_type_level_pegs;
  static_assert(!countable || within_limits,
                "cthanoi: the type-level engine takes at most 64 disks and 16 pegs; use "
                "cthanoi::moves or cthanoi::move_count");
  return countable && within_limits;
}

}  // namespace detail

namespace type_level {

/// `hana::int_c<3>`, or any other integral constant that an int can hold.
template <class T>
concept int_constant = requires { typename std::integral_constant<int, T::value>; };

/// The number of moves, as a `hana::ullong_c`.
template <int_constant Disks, int_constant Pegs = boost::hana::int_<3>>
[[nodiscard]] constexpr auto move_count(Disks /*disks*/, Pegs /*pegs*/ = {}) {
  if constexpr (detail::assert_type_level<puzzle{Disks::value, Pegs::value}>()) {
    return boost::hana::ullong_c<detail::frame_stewart<Disks::value, Pegs::value>::moves>;
  } else {
    return boost::hana::ullong_c<0>;
  }
}

}  // namespace type_level
}  // namespace cthanoi
