// How many items to try in the next page, when nobody knows what an item costs.
//
// There are two ways to lose. Each page keeps a copy of the state, so small pages waste memory. And
// a page that fails has used up the compiler's whole limit, so each failure wastes time. Therefore
// pages grow until one fails, and then go back to the size that worked:
//
//     64   256   1024   4096    1024   1024   ...   1024   2048
//                       fails   16 pages                   a careful try to grow again
//
// If a page fails that has not just grown, then some of its items are far dearer than those before,
// or can never be done. So it is cut into 8 parts, which comes near them with few failures. After
// those parts, pages grow anew.
#pragma once

#include <cstddef>

namespace cthanoi::detail {

struct pace {
  static constexpr std::size_t quick_growth = 4;
  static constexpr std::size_t careful_growth = 2;
  static constexpr std::size_t patience = 16;
  static constexpr std::size_t parts = 8;

  std::size_t size;        // The items that the next page tries.
  std::size_t largest;     // Pages never grow past this.
  std::size_t grown_from;  // It equals `size`, unless that has just grown.
  std::size_t growth = quick_growth;
  std::size_t pages_to_wait = 0;

  // An aggregate would do, but nvcc 13 fails on a member's default that names another member.
  constexpr pace(std::size_t first_size, std::size_t largest_size)
      : size(first_size), largest(largest_size), grown_from(first_size) {}

  /// Pages that never grow.
  constexpr explicit pace(std::size_t steady_size) : pace(steady_size, steady_size) {}

  [[nodiscard]] constexpr pace after_success() const {
    pace next = *this;
    next.grown_from = size;
    if (pages_to_wait > 0) --next.pages_to_wait;
    if (next.pages_to_wait == 0) next.size = size < largest / growth ? size * growth : largest;
    return next;
  }

  /// The page had `tried` items, which may be fewer than `size` at the end of a job.
  [[nodiscard]] constexpr pace after_failure(std::size_t tried) const {
    const bool had_grown = tried > grown_from;
    if (had_grown) {
      pace as_before(grown_from, largest);
      as_before.growth = careful_growth;
      as_before.pages_to_wait = patience;
      return as_before;
    }
    const std::size_t part = (tried + parts - 1) / parts;
    pace in_parts(part, largest);
    in_parts.pages_to_wait = tried / part;
    return in_parts;
  }
};

/// With this many items, a page's own cost is lost among theirs, unless the state is large.
inline constexpr std::size_t ample_page = 1024;

/// A page size for so many items, if their cost is not known.
///
/// It aims at a sixteenth of them, so that a page that fails wastes a small share of the job. But
/// each page has a cost of its own, so it rounds up to a multiple of 32.
constexpr std::size_t page_size_for(std::size_t items) {
  constexpr std::size_t least = 32;
  const std::size_t size = (items / 16 + least - 1) / least * least;
  return size < least ? least : size < ample_page ? size : ample_page;
}

/// Pages that start small, as the first items may be the dearest, and grow.
constexpr pace growing_to(std::size_t largest) { return {64, largest}; }

/// With a small state, pages keep their `usual` size, since to grow could only risk a failure. With
/// a large one they grow until they have an item for each of its bytes, or the `most` that can be.
constexpr pace pace_for(std::size_t state_bytes, std::size_t usual, std::size_t most) {
  if (state_bytes <= ample_page) return pace(usual);
  return growing_to(state_bytes < most ? state_bytes : most);
}

}  // namespace cthanoi::detail
