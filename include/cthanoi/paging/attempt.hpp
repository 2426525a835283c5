// Trying a constant evaluation that may fail, and keeping its result if it does not.
//
// An evaluation fails if it is no constant expression, or if it runs into the compiler's limit on
// steps. As the initialiser of a constexpr variable, that is an error. In a template argument
// inside a concept, it only makes the concept false. This header gives two names for a type `Work`
// with a static function `run()`:
//
//     succeeds<Work>    Whether the compiler can evaluate it.
//     result_of<Work>   What it returned, if so.
//
// The plain way calls `run()` twice, once to ask and once to keep. That costs g++ nothing, as it
// remembers what a call with the same arguments returned. Clang would do the work twice, so it has
// a way of its own.
#pragma once

#include <type_traits>

#include "immediate.hpp"

namespace cthanoi::detail {

/// `bool_constant<is_constant(x)>` is a type only if x is a constant expression. `(x, true)` would
/// do as well, but nvcc 13 loses those brackets.
constexpr bool is_constant(const auto& /*value*/) { return true; }

template <class Work>
inline constexpr bool succeeds =
    requires { typename std::bool_constant<is_constant(Work::run())>; };

template <class Work>
concept needs_destructor = !std::is_trivially_destructible_v<decltype(Work::run())>;

/// Does the work, and destroys its result.
template <class Work>
CTHANOI_DETAIL_IMMEDIATE bool runs() {
  return is_constant(Work::run());
}

/// g++ 12 cannot destroy such a result in the template argument itself. The detour is kept for this
/// case, as it makes that compiler do the work twice.
template <needs_destructor Work>
inline constexpr bool succeeds<Work> = requires { typename std::bool_constant<runs<Work>()>; };

template <class Work>
inline constexpr auto result_of = Work::run();

/// To read `is_known` is a constant expression only if the result is. Merely to pass a reference to
/// the result would prove nothing: from C++23 on, a constant expression may pass any reference.
template <class Result>
struct marked {
  Result value;
  bool is_known = true;
};

#if defined(__clang__) && !defined(__NVCC__)

/// A compiler tries to initialise any static variable at compile time, and if it cannot, quietly
/// leaves that to the running program. So without `constexpr`, a failure is no error. The variable
/// is a reference because constant expressions may use any reference that was initialised at
/// compile time, while an object of class type would have to be declared `constexpr`.
///
/// This function is never called, so nothing of it reaches the program either way. Only its return
/// type is wanted, which gives access to the variable.
template <class Work>
auto try_once() {
  static const auto& result = marked<decltype(Work::run())>{Work::run()};
  struct accessor {
    static constexpr const auto& get() { return result; }
  };
  return accessor{};
}

template <class Work>
using attempt = decltype(try_once<Work>());

/// A function is `consteval` if its address can be no template argument.
template <class Work>
concept runs_immediately =
    !requires { typename std::integral_constant<decltype(&Work::run), &Work::run>; };

/// Two kinds of work must go the plain way. A static variable that needs a destructor is not a
/// constant. And a `consteval` call that fails there is always an error.
template <class Work>
concept can_try_once = !needs_destructor<Work> && !runs_immediately<Work>;

template <can_try_once Work>
inline constexpr bool succeeds<Work> =
    requires { typename std::bool_constant<attempt<Work>::get().is_known>; };

template <can_try_once Work>
inline constexpr const auto& result_of<Work> = attempt<Work>::get().value;

#endif

}  // namespace cthanoi::detail
