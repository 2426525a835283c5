// The sizes of pages, tried on a model of a compiler. Pages must be few, and failures fewer.
#include <cstddef>
#include <cstdint>
#include <cthanoi/tabulate.hpp>

using cthanoi::detail::pace, cthanoi::detail::growing_to, cthanoi::detail::pace_for;
using std::size_t;

constexpr std::uint64_t limit = 1'000'000;

/// Each item takes `usual` steps, but those of one patch take `more` on top.
struct costs {
  size_t items;
  std::uint64_t usual;
  size_t patch_begin = 0;
  size_t patch_end = 0;
  std::uint64_t more = 0;

  [[nodiscard]] constexpr std::uint64_t before(size_t item) const {
    const size_t clamped = item < patch_begin ? patch_begin : item > patch_end ? patch_end : item;
    return item * usual + (clamped - patch_begin) * more;
  }
};

struct tally {
  size_t done = 0;
  int pages = 0;
  int failures = 0;
};

constexpr tally play(pace now, const costs& job) {
  tally so_far;
  while (so_far.done < job.items) {
    const size_t left = job.items - so_far.done;
    const size_t count = left < now.size ? left : now.size;
    if (job.before(so_far.done + count) - job.before(so_far.done) <= limit) {
      so_far.done += count;
      ++so_far.pages;
      now = now.after_success();
    } else {
      ++so_far.failures;
      if (count == 1) break;
      now = now.after_failure(count);
    }
  }
  return so_far;
}

constexpr pace growing = growing_to(1'000'000);
constexpr pace steady{1024};

// Whatever an item costs, a job of 100 limits has pages that are nearly half full, and wastes
// little.
constexpr bool is_thrifty(std::uint64_t cost) {
  const auto items = static_cast<size_t>(100 * limit / cost);
  const tally found = play(growing, {items, cost});
  return found.done == items && found.pages <= 220 && found.failures <= 15;
}
static_assert(is_thrifty(3) && is_thrifty(61) && is_thrifty(62) && is_thrifty(1000));
static_assert(is_thrifty(15'625) && is_thrifty(15'626) && is_thrifty(300'000) && is_thrifty(limit));

// After some dear items, pages soon grow again.
static_assert(play(growing, {500'000, 10, 0, 8, 300'000}).pages <= 40);
static_assert(play(growing, {500'000, 10, 250'000, 250'008, 300'000}).pages <= 80);

// An item that can never be done is found with few failures, wherever it is.
constexpr bool is_found(size_t item, pace first, int most_failures) {
  const tally found = play(first, {1'000'000, 10, item, item + 1, limit});
  return found.done == item && found.failures <= most_failures;
}
static_assert(cthanoi::for_all<200, [](size_t k) { return is_found(k * 499, growing, 8); }>);
static_assert(cthanoi::for_all<200, [](size_t k) { return is_found(k * 37, steady, 5); }>);

// Pages grow only for a large state, and never past their largest size.
static_assert(play(pace_for(16, 1024, 65'536), {65'536, 10}).pages == 64);
static_assert(play(pace_for(100'000, 1024, 65'536), {65'536, 10}).pages == 6);
static_assert(play(pace_for(100'000, 1024, 1000), {10'320, 10}).pages == 2 + 10);
