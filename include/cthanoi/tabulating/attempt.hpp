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
// The work must not be done twice, once to ask and once to keep. Each compiler has its own way to
// avoid that, and would not take the other's.
#pragma once

#include <type_traits>

namespace cthanoi::detail {

/// `bool_constant<is_constant(x)>` is a type only if x is a constant expression. `(x, true)` would
/// do as well, but nvcc 13 loses those brackets.
constexpr bool is_constant(const auto& /*value*/) { return true; }

#if defined(__clang__) && !defined(__NVCC__)

/// To read `is_known` is a constant expression only if the result is. Merely to pass a reference to
/// the result would prove nothing: from C++23 on, a constant expression may pass any reference.
template <class Result>
struct marked {
  Result value;
  bool is_known = true;
};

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

template <class Work>
concept succeeds = requires { typename std::bool_constant<attempt<Work>::get().is_known>; };

template <class Work>
inline constexpr const auto& result_of = attempt<Work>::get().value;

#else

// g++ remembers what a call with the same arguments returned, so the second call here costs it
// nothing.

template <class Work>
concept succeeds = requires { typename std::bool_constant<is_constant(Work::run())>; };

template <class Work>
inline constexpr auto result_of = Work::run();

#endif

}  // namespace cthanoi::detail
