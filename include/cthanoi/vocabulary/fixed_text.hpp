// Text without a heap, so that messages and pictures can be made in a constant expression.
#pragma once

#include <concepts>
#include <cstddef>
#include <string_view>

#include "compilers.hpp"
#include "error.hpp"

namespace cthanoi::detail {

/// A string of at most `Capacity` characters. One more is an error.
template <std::size_t Capacity>
class fixed_text {
 public:
  CTHANOI_MAY_REFUSE constexpr void append(std::string_view text) {
    if (text.size() > Capacity - size_) error::text_is_longer_than_its_capacity();
    for (const char c : text) chars_[size_++] = c;
  }

  [[nodiscard]] constexpr const char* c_str() const noexcept CTHANOI_DETAIL_LIFETIME_BOUND {
    return chars_;
  }
  [[nodiscard]] constexpr const char* data() const noexcept CTHANOI_DETAIL_LIFETIME_BOUND {
    return chars_;
  }
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr std::string_view view() const noexcept CTHANOI_DETAIL_LIFETIME_BOUND {
    return {chars_, size_};
  }
  constexpr operator std::string_view() const noexcept CTHANOI_DETAIL_LIFETIME_BOUND {
    return view();
  }

  /// Converts to a `std::string`. That is described here and not named, as <string> is slow to
  /// compile.
  template <std::constructible_from<std::string_view> String>
    requires requires { typename String::allocator_type; }
  constexpr operator String() const {
    return String(view());
  }

  constexpr bool operator==(const fixed_text&) const = default;
  constexpr bool operator==(std::string_view other) const noexcept { return view() == other; }

 private:
  char chars_[Capacity + 1]{};  // The text is always followed by a zero.
  std::size_t size_ = 0;
};

}  // namespace cthanoi::detail
