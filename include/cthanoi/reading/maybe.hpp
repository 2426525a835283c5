// A value or nothing. Each type of `std::optional` would cost every user of the library a megabyte
// of the compiler's memory, and the reader needs five.
#pragma once

#include <concepts>

namespace cthanoi::detail::reading {

template <std::default_initializable T>
class maybe {
 public:
  constexpr maybe() = default;
  constexpr maybe(const T& value) : value_(value), has_a_value_(true) {}

  constexpr explicit operator bool() const noexcept { return has_a_value_; }
  constexpr bool operator==(const T& other) const { return has_a_value_ && value_ == other; }

  constexpr T& operator*() noexcept { return value_; }
  constexpr T* operator->() noexcept { return &value_; }
  constexpr const T& operator*() const noexcept { return value_; }
  constexpr const T* operator->() const noexcept { return &value_; }

 private:
  T value_{};
  bool has_a_value_ = false;
};

}  // namespace cthanoi::detail::reading
