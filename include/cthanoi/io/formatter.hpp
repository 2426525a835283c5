// std::format for the library's values, where the standard library has it.
#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>
#include <version>

#include "../text/show.hpp"
#include "../vocabulary/fixed_text.hpp"

// libc++ 17 and 18 have std::format, but not yet its macro.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)

#include <format>

/// Takes a string's options, such as a width. `Char` is a parameter so that the base class is not
/// looked at until the formatter is used, which saves compile time.
template <cthanoi::showable T, std::same_as<char> Char>
struct std::formatter<T, Char> : std::formatter<std::basic_string_view<Char>, Char> {
  auto format(const T& value, auto& context) const {
    const cthanoi::detail::shown_text text = cthanoi::detail::shown(value);
    return formatter<basic_string_view<Char>, Char>::format(text.view(), context);
  }
};

template <std::size_t Capacity, std::same_as<char> Char>
struct std::formatter<cthanoi::detail::fixed_text<Capacity>, Char>
    : std::formatter<std::basic_string_view<Char>, Char> {};

#endif
