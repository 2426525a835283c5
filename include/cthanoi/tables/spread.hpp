// Which items of a long sequence a check looks at, when it cannot afford them all.
#pragma once

#include <cstddef>

namespace cthanoi::detail {

/// About `wanted` evenly spaced samples, or every item if there are fewer than twice that many.
struct spread {
  std::size_t length;
  std::size_t wanted;

  /// The stride is no multiple of this. Every second move is the smallest disk's, for example, so
  /// an even stride might meet no other.
  std::size_t period = 2;

  [[nodiscard]] constexpr std::size_t stride() const {
    const std::size_t even_share = length / wanted;
    return even_share % period == 0 ? even_share + 1 : even_share;
  }

  [[nodiscard]] constexpr std::size_t samples() const { return (length + stride() - 1) / stride(); }

  /// The index of a sample. They are counted back from the last item, so that is always one.
  [[nodiscard]] constexpr std::size_t at(std::size_t sample) const {
    return length - 1 - sample * stride();
  }
};

}  // namespace cthanoi::detail
