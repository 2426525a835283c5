// The library's values, to a C++ stream.
#pragma once

#include <cstddef>
#include <iosfwd>

#include "../text/show.hpp"
#include "../vocabulary/fixed_text.hpp"

namespace cthanoi {
namespace detail {

/// For a message or a picture.
template <class Traits, std::size_t Capacity>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const fixed_text<Capacity>& text) {
  return out << text.view();
}

}  // namespace detail

/// A template over the stream, so that this header need not include the slow <ostream>.
template <class Traits, showable T>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const T& value) {
  return out << detail::shown(value);
}

namespace type_level {

// For `out << move_c<...>`, the compiler looks in this namespace and not in the one around it.
using cthanoi::operator<<;

}  // namespace type_level
}  // namespace cthanoi
