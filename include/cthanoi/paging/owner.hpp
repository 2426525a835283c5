// Keeping apart the tables of two source files, where g++ would merge them.
//
// Say that two files each have a `static constexpr int gain`, and each uses
// `tabulate<4, scaled{&gain}>`. Those are two tables. But g++ overlooks a file's own variable if it
// is deep inside a template argument. It gives both tables one name, and the linker keeps only one.
//
// g++ does notice a *type* that is a file's own. So a public table that could be mixed up has
// one more template parameter, its *owner*, which users never give.
#pragma once

#include <type_traits>

#include "attempt.hpp"

namespace cthanoi::detail {

/// The owner of what all files share.
struct whole_program {};

#if !defined(__GNUC__) || defined(__clang__) || defined(__NVCC__)

// Other compilers need no help.

using this_file = whole_program;

template <auto Function>
concept may_hold_an_address = false;

#else

#ifdef CTHANOI_DETAIL_IN_MODULE
struct this_file;  // A module cannot offer a type that differs between its importers.
#else
namespace {  // NOLINT(cert-dcl59-cpp, misc-anonymous-namespace-in-header): that is the point
struct this_file {};
}  // namespace
#endif

template <class T>
struct bytes_of {
  unsigned char all[sizeof(T)];
};

/// No constant expression can turn an address into bytes. So an object that can be cast to bytes
/// has no address in it.
template <auto Object>
concept is_plain_data = std::is_empty_v<decltype(Object)> || requires {
  typename std::bool_constant<is_constant(__builtin_bit_cast(bytes_of<decltype(Object)>, Object))>;
};

/// Whether a function has an address among its own template arguments, as `row<scaled{&gain}>` has.
/// Only its name shows that, where g++ spells the address `(& gain)`.
template <auto Function>
constexpr bool is_named_by_an_address() {
  return __builtin_strstr(__PRETTY_FUNCTION__, "(& ") != nullptr;
}

template <auto Function>
concept may_hold_an_address = is_named_by_an_address<Function>() ||
                              (std::is_class_v<decltype(Function)> && !is_plain_data<Function>);

#endif

/// The owner of a table that some functions make.
template <auto... Function>
struct owner_of {
  using type = std::conditional_t<(may_hold_an_address<Function> || ...), this_file, whole_program>;

  static_assert(
      requires { sizeof(type); },
      "cthanoi: through the module, g++ could mix up two files' tables if their function holds an "
      "address or a union: include the header in this file");
};

}  // namespace cthanoi::detail
