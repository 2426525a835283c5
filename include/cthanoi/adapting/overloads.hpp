// How `verify`, `verify_shortest` and `print` take a list without stealing a user's calls.
//
// A user may have a `print` of their own for a list of our pegs or moves. Argument-dependent lookup
// finds ours beside it, and theirs must still be the one that is called. One overload for `Moves&&`
// would match better than their `const list&`, so each of these functions has three:
//
//  1. `const Moves&` is the usual one. It matches no better than theirs, and on a tie a function
//     beats a template.
//  2. `Moves&&` takes only what the first cannot, such as a range that changes as it is read.
//  3. `not_a_list` takes what is no list of moves at all, and gives an error that says what a move
//     is. To get there takes a user-defined conversion, so nearly any function of theirs is better.
#pragma once

#include <type_traits>

#include "any_list.hpp"
#include "any_move.hpp"

namespace cthanoi::detail {

/// `Moves` without its reference, and const. If that is still a list, the first overload can take
/// it.
template <class Moves>
using made_const = const std::remove_reference_t<Moves>;

struct not_a_list {
  /// From a range, or from an empty type, which may have been meant as a list of types.
  template <class T>
    requires any_range<const T> || std::is_empty_v<T>
  constexpr not_a_list(const T& /*list*/) {
    // This always fails, as a pointer is never a move, and so prints `assert_move`'s message. It
    // depends on `T` so that the compiler waits until the constructor is used.
    assert_move<T*>();
  }
};

}  // namespace cthanoi::detail
