// Work that is too long for one constant evaluation.
//
// A compiler limits the steps of each evaluation, but not the number of evaluations. So a *job* is
// a series of *items*, such as the rows of a table, and they are done a *page* at a time. Each page
// is an evaluation of its own. It starts from the *state* that the page before it left, and leaves
// one for the next.
//
// Nobody need know what an item costs. A page that fails is cut into smaller ones, which are tried
// in its place:
//
//     items   0 to 1023   1024 to 2047                                    2048 to 3071
//             succeeds    fails, and is cut into:                         succeeds
//                         1024 to 1055, 1056 to 1087, ... 2016 to 2047
//
// If a page of one item fails, the job is *stuck* at that item.
#pragma once

#include <concepts>
#include <cstddef>
#include <utility>

#include "attempt.hpp"
#include "immediate.hpp"

namespace cthanoi::detail {

/// A job also has a function template `work<Count>(state, first)`, which does `Count` items from
/// `first` on, and returns the new state. A state's type may depend on `Count`.
template <class T>
concept paged_job = requires {
  { T::items } -> std::convertible_to<std::size_t>;
  { T::page_size } -> std::convertible_to<std::size_t>;  // The first that is tried.
  { T::is_over(T::start()) } -> std::same_as<bool>;      // If so, the other items are left undone.
};

inline constexpr std::size_t parts_of_a_page = 32;

/// A page size for items whose cost is not known.
///
/// It aims at a sixteenth of the items, but no more than 1024, and rounds up to a whole number of
/// parts. A page that fails has wasted a whole limit's worth of steps. If there are 16 pages like
/// it, that is a small share of the job. But each page has a cost of its own, so none is tiny.
constexpr std::size_t page_size_for(std::size_t items) {
  const std::size_t usual = items / 16 < 1024 ? items / 16 : 1024;
  const std::size_t most_pages = 32768;  // Clang's packs cannot count many more.
  const std::size_t least = items / most_pages + 1;
  const std::size_t size = usual > least ? usual : least;
  return (size + parts_of_a_page - 1) / parts_of_a_page * parts_of_a_page;
}

/// The size of the pages into which one is cut. It divides the size of that one.
constexpr std::size_t part_size(std::size_t page_size) {
  return page_size % parts_of_a_page == 0 ? page_size / parts_of_a_page : 1;
}

/// The last page of a job may have fewer items than its size says.
template <paged_job Job, std::size_t First, std::size_t Size>
inline constexpr std::size_t items_in_page = Job::items - First < Size ? Job::items - First : Size;

/// It takes the place of a state.
template <std::size_t Item>
struct stuck_at {
  static constexpr std::size_t item = Item;
};

template <std::size_t Item>
inline constexpr stuck_at<Item> stuck;

template <class State>
inline constexpr bool is_stuck = false;

template <std::size_t Item>
inline constexpr bool is_stuck<const stuck_at<Item>&> = true;

template <paged_job Job, std::size_t First, std::size_t Size>
constexpr const auto& do_page();

/// The state after the page that starts at item `First`. It is a variable so that each page is done
/// only once.
template <paged_job Job, std::size_t First, std::size_t Size>
inline constexpr const auto& state_after = do_page<Job, First, Size>();

template <paged_job Job>
inline constexpr auto first_state = Job::start();

/// A page starts at a multiple of its size. So the one that ends at an item has the largest size of
/// which that item is a multiple.
constexpr std::size_t size_of_page_before(std::size_t item, std::size_t size) {
  while (item % size != 0) size = part_size(size);
  return size;
}

template <paged_job Job, std::size_t Item>
constexpr const auto& state_before() {
  if constexpr (Item == 0) {
    return first_state<Job>;
  } else {
    constexpr std::size_t size = size_of_page_before(Item, Job::page_size);
    return state_after<Job, Item - size, size>;
  }
}

/// The numbers of the pages that hold one or more items, but for the last page.
template <std::size_t Items, std::size_t Size>
using all_but_last_page = std::make_index_sequence<(Items - 1) / Size>;

/// Does a series of pages, and returns the state after the last.
template <paged_job Job, std::size_t First, std::size_t Size, std::size_t... Page>
constexpr const auto& do_pages(std::index_sequence<Page...> /*all but the last*/) {
  // To ask for the last page alone would nest as deep as there are pages. Named in order, each
  // finds the one before it done.
  [[maybe_unused]] const void* const in_order[] = {
      nullptr, __builtin_addressof(state_after<Job, First + Page * Size, Size>)...};
  return state_after<Job, First + sizeof...(Page) * Size, Size>;
}

/// One page, as attempt.hpp takes it.
template <paged_job Job, std::size_t First, std::size_t Count>
struct page {
  /// `first` is a parameter so that the body is not all constants. If it were, g++ 12's optimiser
  /// would do the work a second time.
  static CTHANOI_DETAIL_IMMEDIATE auto run(std::size_t first = First) {
    return Job::template work<Count>(state_before<Job, First>(), first);
  }
};

template <paged_job Job, class State>
constexpr bool is_stuck_or_over([[maybe_unused]] const State& state) {
  if constexpr (is_stuck<const State&>) {
    return true;
  } else {
    return Job::is_over(state);
  }
}

template <paged_job Job, std::size_t First, std::size_t Size>
constexpr const auto& do_page() {
  constexpr const auto& before = state_before<Job, First>();
  constexpr std::size_t count = items_in_page<Job, First, Size>;
  constexpr std::size_t smaller = part_size(Size);

  if constexpr (detail::is_stuck_or_over<Job>(before)) {
    return before;
  } else if constexpr (succeeds<page<Job, First, count>>) {
    return result_of<page<Job, First, count>>;
  } else if constexpr (count > 1) {
    return do_pages<Job, First, smaller>(all_but_last_page<count, smaller>{});
  } else {
    return stuck<First>;
  }
}

template <paged_job Job>
constexpr const auto& do_job() {
  if constexpr (Job::items == 0) {
    return first_state<Job>;
  } else {
    return do_pages<Job, 0, Job::page_size>(all_but_last_page<Job::items, Job::page_size>{});
  }
}

/// The state at the end of a job. Ask `assert_finishes` first.
template <paged_job Job>
inline constexpr const auto& final_state = do_job<Job>();

/// It is never defined. It only puts the row's number, and the two likely causes, into an error.
template <std::size_t Row>
struct not_constant_or_past_the_step_limit_at_row;

/// It is not constexpr, so to reach it is an error. Work may fail in an attempt, and yet just fit
/// the limit when g++ tries again and remembers some of its calls.
inline bool the_row_is_too_near_the_step_limit() { return false; }

/// Does the work that failed once more, in a variable. There a failure is an error, and the
/// compiler gives its reason. The type is deduced so that merely to name the variable makes it.
template <class Where, class Work>
inline constexpr auto failed = runs<Work>() && the_row_is_too_near_the_step_limit();

/// The error is in a class of its own. In a function, it would make clang give up on that function,
/// and so give more errors for each caller.
template <paged_job Job, std::size_t Item>
struct error_at {
  using where = not_constant_or_past_the_step_limit_at_row<Item>;
  using error = decltype(failed<where, page<Job, Item, 1>>);
};

/// Gives one error if a job gets stuck, and returns whether it does not.
template <paged_job Job>
constexpr bool assert_finishes() {
  constexpr bool gets_stuck = is_stuck<decltype(final_state<Job>)>;
  if constexpr (gets_stuck) static_cast<void>(error_at<Job, final_state<Job>.item>{});
  return !gets_stuck;
}

}  // namespace cthanoi::detail
