// Work that is too long for one constant evaluation.
//
// A compiler limits the steps of each evaluation, but not the number of evaluations. So a *job* is
// a series of *items*, such as the rows of a table, and they are done a *page* at a time. Each page
// is an evaluation of its own. It starts from the *state* that the page before it left, and leaves
// one for the next. Page 0 has no items, and only makes the first state.
//
// Nobody need know what an item costs. A page is first a *draft*, and if that fails, a shorter
// draft is tried in its place. pace.hpp chooses their sizes:
//
//     page      1         2           3                     4
//     items     0 to 63   64 to 319   320 to 1343 fails
//                                     320 to 575            576 to 831
//
// If a draft of one item fails, the job is *stuck* at that item.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include "attempt.hpp"
#include "immediate.hpp"
#include "pace.hpp"

namespace cthanoi::detail {

/// A job also has a function template `work<Count>(state, first)`, which does `Count` items from
/// `first` on, and returns the new state. A state's type may depend on `Count`.
template <class T>
concept paged_job = requires {
  { T::items } -> std::convertible_to<std::size_t>;
  { T::first_pace } -> std::convertible_to<pace>;
  { T::is_over(T::start()) } -> std::same_as<bool>;  // If so, the other items are left undone.
};

enum class job_status { goes_on, is_done, is_stuck };

/// What became of a page.
struct page_facts {
  std::size_t first;  // Its first item,
  std::size_t count;  // and how many it has.
  pace next;
  job_status job;

  [[nodiscard]] constexpr std::size_t end() const { return first + count; }
  [[nodiscard]] constexpr bool is_last() const { return job != job_status::goes_on; }
  [[nodiscard]] constexpr bool is_stuck() const { return job == job_status::is_stuck; }
};

template <paged_job Job, std::size_t Number, pace Pace>
constexpr page_facts try_drafts();

/// It is a variable so that each page is done only once.
template <paged_job Job, std::size_t Number>
inline constexpr page_facts page = try_drafts<Job, Number, page<Job, Number - 1>.next>();

/// A try at doing `Count` items as one page, as attempt.hpp takes it.
template <paged_job Job, std::size_t Number, std::size_t Count>
struct draft {
  using page_before = draft<Job, Number - 1, page<Job, Number - 1>.count>;

  /// `first` is a parameter so that the body is not all constants. If it were, g++ 12's optimiser
  /// would do the work a second time.
  static CTHANOI_DETAIL_IMMEDIATE auto run(std::size_t first = page<Job, Number - 1>.end()) {
    return Job::template work<Count>(result_of<page_before>, first);
  }
};

template <paged_job Job>
struct draft<Job, 0, 0> {
  static CTHANOI_DETAIL_IMMEDIATE auto run() { return Job::start(); }
};

template <paged_job Job, std::size_t Number>
inline constexpr const auto& state_after = result_of<draft<Job, Number, page<Job, Number>.count>>;

template <class Job, class Draft>
concept has_readable_state =
    requires { typename std::bool_constant<Job::is_over(result_of<Draft>)>; };

/// Where a job stands after the last draft of a page.
template <paged_job Job, class Draft>
constexpr job_status status_after(std::size_t items_left) {
  if constexpr (succeeds<Draft>) {
    // A draft may succeed with a state that no variable can keep, such as one that owns allocated
    // memory. Then this line is an error that says so, and the job must stop with no more errors.
    constexpr const auto& state = result_of<Draft>;
    if constexpr (has_readable_state<Job, Draft>) {
      return items_left == 0 || Job::is_over(state) ? job_status::is_done : job_status::goes_on;
    }
  }
  return job_status::is_stuck;
}

/// Tries shorter and shorter drafts of a page, until one succeeds or has only one item.
template <paged_job Job, std::size_t Number, pace Pace>
constexpr page_facts try_drafts() {
  constexpr std::size_t first = page<Job, Number - 1>.end();
  constexpr std::size_t left = Job::items - first;
  constexpr std::size_t count = left < Pace.size ? left : Pace.size;
  using this_draft = draft<Job, Number, count>;

  if constexpr (succeeds<this_draft> || count == 1) {
    return {first, count, Pace.after_success(), status_after<Job, this_draft>(left - count)};
  } else {
    return try_drafts<Job, Number, Pace.after_failure(count)>();
  }
}

template <paged_job Job>
inline constexpr page_facts page<Job, 0> = {0, 0, Job::first_pace,
                                            status_after<Job, draft<Job, 0, 0>>(Job::items)};

/// Does the pages from `From` to `To` in order, or until the job ends, and returns the number of
/// the last that it did.
///
/// A template that asked for all the pages after its own would nest as deep as there are pages.
/// This one asks for the first half of them and then for the second, so a million would nest 20
/// deep.
template <paged_job Job, std::size_t From, std::size_t To>
constexpr std::size_t do_pages() {
  if constexpr (page<Job, From>.is_last() || From == To) {
    return From;
  } else {
    constexpr std::size_t middle = To - (To - From) / 2;
    constexpr std::size_t reached = do_pages<Job, From + 1, middle>();
    if constexpr (page<Job, reached>.is_last() || reached == To) {
      return reached;
    } else {
      return do_pages<Job, middle + 1, To>();
    }
  }
}

/// Each page after page 0 has an item, so there are no more of those than items.
template <paged_job Job>
inline constexpr std::size_t last_page = do_pages<Job, 0, Job::items>();

/// The state at the end of a job. Ask `assert_finishes` first.
template <paged_job Job>
inline constexpr const auto& final_state = state_after<Job, last_page<Job>>;

}  // namespace cthanoi::detail
