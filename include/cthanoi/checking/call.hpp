// Telling the calls of a solver apart.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "stretch.hpp"

namespace cthanoi::detail {

/// An integer, a character or an enumerator. Its whole value fits one 64-bit number.
template <class T>
concept call_argument =
    (std::is_integral_v<T> || std::is_enum_v<T>) && sizeof(T) <= sizeof(std::uint64_t);

/// Each list of types has a variable of its own, so an address tells one list from another. A
/// solver may treat 'A' and 65 differently, though they are one number. The variable is not
/// `const`, as a linker may merge equal constants.
template <class... Argument>
inline char signature;

template <class Indices>
struct call;

/// The name of the stretch that one call makes: the types and the values of its arguments.
template <std::size_t... K>
struct call<std::index_sequence<K...>> {
  std::uint32_t hash;
  const char* types;
  std::uint64_t values[sizeof...(K) + 1];  // One to spare, as no array can be empty.

  /// Gives one error if a call cannot have arguments of these types, and returns whether it can.
  template <class... Argument>
  static constexpr bool assert_arguments() {
    constexpr bool good_types = (call_argument<Argument> && ...);
    static_assert(good_types,
                  "cthanoi: the arguments of a recursion are integers of up to 64 bits, "
                  "characters or enumerators");
    constexpr bool good_count = sizeof...(Argument) == sizeof...(K);
    static_assert(!good_types || good_count,
                  "cthanoi: out.recurse takes as many arguments as the recursion was given");
    return good_types && good_count;
  }

  [[nodiscard]] static constexpr call with(call_argument auto... given) noexcept {
    std::uint64_t sum = 0;
    ((sum = (sum + static_cast<std::uint64_t>(given)) * hash_factor), ...);
    return {.hash = hash_from(sum),
            .types = &signature<decltype(given)...>,
            .values = {static_cast<std::uint64_t>(given)...}};
  }

  /// The default would be a loop, which takes the compiler several steps for each argument.
  constexpr bool operator==(const call& other) const noexcept {
    return is_same_address(types, other.types) && ((values[K] == other.values[K]) && ...);
  }
};

}  // namespace cthanoi::detail
