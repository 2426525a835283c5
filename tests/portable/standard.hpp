// The standard headers that the library uses. They go in front of other people's macros, as it is
// for a platform's own standard library to cope with those.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <iosfwd>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <version>

#if __has_include(<format>)
#include <format>
#endif
