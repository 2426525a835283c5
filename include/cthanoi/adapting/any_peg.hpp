// Anyone's way to name a peg or a disk.
#pragma once

#include <concepts>
#include <type_traits>

#include "../vocabulary/integer.hpp"
#include "../vocabulary/peg.hpp"

namespace cthanoi {
namespace detail {

/// An empty type that stands for its `value`, such as `std::integral_constant<int, 2>`.
template <class T>
concept constant = requires { T::value; } && std::is_empty_v<T>;

/// The value that a constant stands for. Anything else stands for itself.
template <class T>
constexpr const T& value_of(const T& given) {
  return given;  // NOLINT(bugprone-return-const-ref-from-parameter): callers use it at once
}

template <constant T>
constexpr auto value_of(const T& /*given*/) {
  return T::value;
}

template <class T>
struct value_type_for {
  using type = T;
};

template <constant T>
struct value_type_for<T> {
  using type = std::remove_cvref_t<decltype(T::value)>;
};

/// The type of that value.
template <class T>
using value_type_of = typename value_type_for<T>::type;

}  // namespace detail

/// A `peg`, a letter, or an integer or enumerator that counts from 0.
template <class T>
concept peg_like =
    integer_like<detail::value_type_of<T>> || std::same_as<detail::value_type_of<T>, char> ||
    std::is_enum_v<detail::value_type_of<T>>;

namespace detail {

/// A value as a number from 0 to 255, or `otherwise` if it is outside that range.
template <integer_like T>
constexpr unsigned in_byte_range_or(const T& number, unsigned otherwise) {
  return is_between(number, 0, 255) ? static_cast<unsigned>(number) : otherwise;
}

constexpr unsigned in_byte_range_or(char c, unsigned otherwise) {
  return in_byte_range_or(int{c}, otherwise);
}

template <class Enum>
  requires std::is_enum_v<Enum>
constexpr unsigned in_byte_range_or(Enum enumerator, unsigned otherwise) {
  // An enumeration may be based on a bool or a char. The plus sign makes an int of those.
  return detail::in_byte_range_or(+static_cast<std::underlying_type_t<Enum>>(enumerator),
                                  otherwise);
}

// The peg that a value names, or `no_peg`. The commonest two types have overloads of their own,
// which take the compiler fewer steps.

constexpr peg stated_peg(peg given) { return given; }

constexpr peg stated_peg(char given) {
  const char letter = upper_case(given);
  return letter >= 'A' && letter <= 'Z' ? static_cast<peg>(letter - 'A') : no_peg;
}

/// Nothing wraps round to a peg that exists.
template <peg_like T>
constexpr peg stated_peg(const T& given) {
  if constexpr (std::same_as<value_type_of<T>, char>) {
    return detail::stated_peg(detail::value_of(given));
  } else {
    return static_cast<peg>(
        detail::in_byte_range_or(detail::value_of(given), static_cast<unsigned>(no_peg)));
  }
}

/// A disk may be given in the same types as a peg, but not as a `peg`.
template <class T>
concept disk_like = peg_like<T> && !std::same_as<value_type_of<T>, peg>;

}  // namespace detail
}  // namespace cthanoi
