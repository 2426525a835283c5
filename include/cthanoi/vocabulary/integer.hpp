// Integers of any width, built in or not, and tests on them that cannot overflow.
#pragma once

#include <concepts>
#include <cstddef>
#include <limits>
#include <type_traits>

namespace cthanoi {

/// A built-in integer or a class that acts as one, such as Boost.Multiprecision's.
template <class T>
concept integer_like = std::is_object_v<T> && !std::is_array_v<T> && !std::same_as<T, bool> &&
                       !std::same_as<T, char> && std::numeric_limits<T>::is_integer;

namespace detail {

/// The brackets around the name keep it from the `max` macro of Windows and Arduino.
template <integer_like T>
constexpr T largest() {
  return (std::numeric_limits<T>::max)();
}

/// How many bits `T` has for a value that is not negative. A type that grows as needed has as many
/// as anyone can ask for.
template <integer_like T>
inline constexpr int bits =
    std::numeric_limits<T>::is_bounded ? std::numeric_limits<T>::digits : largest<int>();

/// It avoids `value < 0`, of which compilers warn if `T` is unsigned.
template <integer_like T>
constexpr bool is_negative(const T& value) {
  return std::numeric_limits<T>::is_signed && value != T{0} && !(value > T{0});
}

/// Whether `value` lies between 0 and the largest `To`. There are two overloads. In this one `To`
/// is at least as wide as `From`, so only the sign can be wrong, if there is one.
template <integer_like To, integer_like From>
constexpr bool fits(const From& value) {
  return !std::numeric_limits<From>::is_signed || !is_negative(value);
}

/// In this one `To` is narrower, so the bits which it lacks must also be zero.
template <integer_like To, integer_like From>
  requires(bits<To> < bits<From>)
constexpr bool fits(const From& value) {
  return !is_negative(value) && (value >> bits<To>) == From{0};
}

/// Whether a `T` holds the sum of two that are not negative.
template <integer_like T>
constexpr bool sum_fits(const T& a, const T& b) {
  return !std::numeric_limits<T>::is_bounded || b <= (std::numeric_limits<T>::max)() - a;
}

/// Whether `value` lies between `low` and `high`, neither of which is negative.
template <integer_like T>
constexpr bool is_between(const T& value, int low, int high) {
  return fits<int>(value) && low <= static_cast<int>(value) && static_cast<int>(value) <= high;
}

/// A number that is known to fit a `std::size_t`. On most machines it is one already. g++ can warn
/// of a cast that changes nothing, unless that is in a template, so this function is one.
constexpr std::size_t as_size(std::unsigned_integral auto number) noexcept {
  return static_cast<std::size_t>(number);
}

}  // namespace detail
}  // namespace cthanoi
