// Calling a user's function if it is `consteval`, which is also called *immediate*.
//
// Such a call may take a row's number only inside another `consteval` function. So each of our
// functions on the way to it must be one too. A recent compiler sees to that by itself, and g++
// before 14 must be told. Clang before 17 can do neither: it would need every function on the way
// to be `consteval` for every table, and then attempt.hpp would have to do all work twice.
//
// Such a clang's error quotes the line that calls the user's function. So each of those lines ends
// in a comment that tells the user what to write.
#pragma once

#include <type_traits>

#if defined(__GNUC__) && __GNUC__ < 14 && !defined(__clang__) && !defined(__NVCC__)
#define CTHANOI_DETAIL_IMMEDIATE consteval
#else
#define CTHANOI_DETAIL_IMMEDIATE constexpr
#endif

namespace cthanoi::detail {

#if defined(__clang__) && __clang_major__ < 17
inline constexpr bool takes_consteval = false;
#else
inline constexpr bool takes_consteval = true;
#endif

/// Stands for a plain function, which has no state to keep. Its address could not be kept anyway,
/// if it is `consteval`. The call is declared only for its type: callers use `Function` itself.
template <auto Function>
struct plain_function {
  template <class... Argument>
  std::invoke_result_t<decltype(Function), Argument...> operator()(Argument&&...) const;
};

/// What the state of a job holds of a user's function: a copy, if it is an object.
template <auto Function>
constexpr auto held_form() {
  if constexpr (std::is_pointer_v<decltype(Function)>) {
    return plain_function<Function>{};
  } else {
    return Function;
  }
}

}  // namespace cthanoi::detail
