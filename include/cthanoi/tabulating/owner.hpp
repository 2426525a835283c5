// Keeping apart the tables of two source files, where g++ would merge them.
//
// Say that two files each have a `static constexpr int gain`, and each uses
// `tabulate<4, scaled{&gain}>`. Those are two tables. But g++ does not notice a file's own variable
// inside a template argument, or one of its members as an argument. It gives both tables one name,
// and the linker keeps only one.
//
// g++ does notice a *type* that is a file's own. So a public variable that could be mixed up has
// one more template parameter, its *owner*, which users never give.
#pragma once

#include <type_traits>

#include "attempt.hpp"

namespace cthanoi::detail {

/// The owner of what all files share.
struct whole_program {};

template <class T>
struct bytes_of {
  unsigned char all[sizeof(T)];
};

/// Whether a template argument is an object that may have an address inside it. No constant
/// expression can turn an address into bytes, so an object that can be cast to bytes has none.
template <auto Value>
concept may_hold_an_address =
    std::is_class_v<decltype(Value)> && !std::is_empty_v<decltype(Value)> && !requires {
      typename std::bool_constant<is_constant(
          __builtin_bit_cast(bytes_of<decltype(Value)>, Value))>;
    };

#if !defined(__GNUC__) || defined(__clang__) || defined(__NVCC__)

using this_file = whole_program;  // Other compilers need no help.

#elif defined(CTHANOI_DETAIL_IN_MODULE)

struct this_file;  // A module cannot offer a type that differs between its importers.

#else

namespace {  // NOLINT(cert-dcl59-cpp, misc-anonymous-namespace-in-header): that is the point
struct this_file {};
}  // namespace

#endif

/// The owner of a table that a function makes.
template <auto Function>
struct owner_of {
  using type = std::conditional_t<may_hold_an_address<Function>, this_file, whole_program>;

  static_assert(
      requires { sizeof(type); },
      "cthanoi: through the module, g++ could mix up two files' tables if their function "
      "object holds a pointer or a union: include the header in this file");
};

}  // namespace cthanoi::detail
