// std::format for the library's values, where the standard library has it.
#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>
#include <version>

#include "../text/show.hpp"
#include "../vocabulary/fixed_text.hpp"

#ifdef __cpp_lib_format

// <format> takes longer to compile than this whole library. Only its template's name is needed
// here, so with the two libraries whose namespace is known, the name alone is declared.
#if defined(_LIBCPP_VERSION)
_LIBCPP_BEGIN_NAMESPACE_STD
template <class, class>
struct formatter;
_LIBCPP_END_NAMESPACE_STD
#elif defined(__GLIBCXX__)
namespace std {
_GLIBCXX_BEGIN_NAMESPACE_VERSION
template <class, class>
struct formatter;
_GLIBCXX_END_NAMESPACE_VERSION
}  // namespace std
#else
#include <format>
#endif

/// Takes a string's options, such as a width.
template <cthanoi::showable T, std::same_as<char> Char>
struct std::formatter<T, Char> : std::formatter<std::basic_string_view<Char>, Char> {
  auto format(const T& value, auto& context) const {
    return formatter<basic_string_view<Char>, Char>::format(cthanoi::detail::shown(value).view(),
                                                            context);
  }
};

template <std::size_t Capacity, std::same_as<char> Char>
struct std::formatter<cthanoi::detail::fixed_text<Capacity>, Char>
    : std::formatter<std::basic_string_view<Char>, Char> {};

#endif
