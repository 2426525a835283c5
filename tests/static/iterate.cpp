// Loops of any length. Like tabulate.cpp, this file is compiled with a small limit on steps.
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cthanoi/tabulate.hpp>
#include <optional>
#include <string_view>

#include "slow_work.hpp"

namespace detail = cthanoi::detail;
using cthanoi::iterate;
using std::size_t;

// The step is called until it returns false, and never again. What that last call does is kept.

constexpr size_t zero() { return 0; }

template <size_t Steps>
constexpr bool count_to(size_t& calls) {
  return ++calls != Steps;
}

template <size_t... Steps>
constexpr bool each_counted = ((iterate<zero, count_to<Steps>> == Steps) && ...);

static_assert(each_counted<1, 2, 63, 64, 65, 319, 320, 321, 1344, 1345, 30'000>);
static_assert(std::same_as<decltype(iterate<zero, count_to<1>>), const size_t&>);

// Private members, and no default constructor or assignment. The C++ standard gives the 10,000th
// number of this generator, which is `std::minstd_rand`.
class generator {
 public:
  constexpr explicit generator(std::uint64_t multiplier) : multiplier_(multiplier) {}

  constexpr int advance() {
    value_ = value_ * multiplier_ % 2'147'483'647;
    return ++calls_;
  }
  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

 private:
  const std::uint64_t multiplier_;
  std::uint64_t value_ = 1;
  int calls_ = 0;
};

constexpr auto seeded = [] { return generator(48'271); };
constexpr auto draw = [](generator& now) { return now.advance() < 10'000; };
static_assert(iterate<seeded, draw>.value() == 399'268'537);

// One step writes many rows: the ways to write each number as a sum, by one more size of part.
struct partitions {
  std::array<std::uint64_t, 201> ways{1};
  size_t part = 0;
};

constexpr partitions no_parts() { return {}; }

constexpr bool allow_next_part(partitions& now) {
  ++now.part;
  for (size_t sum = now.part; sum <= 200; ++sum) now.ways[sum] += now.ways[sum - now.part];
  return now.part < 200;
}

constexpr auto ways = iterate<no_parts, allow_next_part>.ways;
static_assert(ways[5] == 7 && ways[100] == 190'569'292);  // OEIS A000041
static_assert(ways[200] == 3'972'999'029'388);

// Steps that are dear. A page that fails leaves no trace in the state.
struct dear_from {
  size_t first;

  constexpr bool operator()(size_t& calls) const {
    if (first <= calls && calls < first + 4) take_long(calls);
    return ++calls < 2000;
  }
};
static_assert(iterate<zero, dear_from{0}> == 2000 && iterate<zero, dear_from{700}> == 2000);
static_assert(iterate<zero, dear_from{1996}> == 2000);

// Pointers to static data, unions and a destructor.
struct mixed {
  std::string_view rest = "a hundred times";
  std::array<std::optional<int>, 3> last_seen{};
  int turns = 0;

  constexpr ~mixed() { turns = -1; }
};

constexpr mixed unread() { return {}; }

constexpr bool read_on(mixed& now) {
  now.last_seen[static_cast<size_t>(now.turns % 2)] = std::optional(now.turns);
  if (now.turns % 50 == 0) now.rest.remove_prefix(1);
  return ++now.turns < 100;
}

constexpr const mixed& all_read = iterate<unread, read_on>;
static_assert(all_read.rest == "hundred times" && all_read.turns == 100);
static_assert(all_read.last_seen[0] == 98 && all_read.last_seen[1] == 99 && !all_read.last_seen[2]);

// What a step may be, and what it may not.

/// It is no concept, as clang 22 cannot give one of those a lambda that uses its parameter.
template <auto Start, auto Step>
constexpr bool is_taken = requires { iterate<Start, Step>; };

constexpr auto hundred = [] { return 100; };
enum progress { goes_on, has_ended };

static_assert(iterate<hundred, [](auto& left) { return --left; }> == 0);
static_assert(iterate<hundred, [](auto&& left) { return 7 < --left; }> == 7);
static_assert(is_taken<hundred, [](int& left) { return --left != 0; }>);
static_assert(!is_taken<hundred, [](int left) { return --left != 0; }>);
static_assert(!is_taken<hundred, [](const int& left) { return left != 0; }>);
static_assert(!is_taken<hundred, [](int& left) { --left; }>);
static_assert(!is_taken<hundred, [](int& left) { return --left != 0 ? goes_on : has_ended; }>);
static_assert(!is_taken<[] {}, [](int& /*left*/) { return false; }>);

#if !defined(__clang__) || __clang_major__ >= 17  // refusals.cpp has the others.
static_assert(iterate<[]() consteval { return 0; }, [](int& k) consteval { return ++k < 99; }> ==
              99);
#endif

// The limits are exact.

template <size_t Bytes>
struct bulky {
  std::uint32_t calls = 0;
  std::uint32_t spare[Bytes / 4 - 1]{};

  static constexpr bulky start() { return {}; }

  template <std::uint32_t Steps>
  static constexpr bool step(bulky& now) {
    return ++now.calls < Steps;
  }
};

static_assert(detail::state_has_at_most_4194304_bytes<bulky<4'194'304>>);
static_assert(!is_taken<bulky<4'194'308>::start, bulky<4'194'308>::step<1>>);

template <std::uint32_t Steps>
constexpr bool ends_within_500 =
    !detail::final_state<detail::loop_job<bulky<8>::start, bulky<8>::step<Steps>, void, 500>>.goes_on;

static_assert(ends_within_500<500> && !ends_within_500<501>);
static_assert(detail::most_steps_for(524'288) == 10'000'000 &&
              detail::most_steps_for(524'289) == 4'000'000);

// Dear steps take many pages, and that is no reason to refuse a large state.
constexpr bool with_dear_patches(bulky<4'000'000>& now) {
  if (now.calls % 500 >= 496) take_long(now.calls);
  return ++now.calls < 1600;
}
static_assert(iterate<bulky<4'000'000>::start, with_dear_patches>.calls == 1600);

// Pages do not nest, so there can be more of them than the compiler allows templates to.
struct one_at_a_time {
  static constexpr size_t items = 1100;
  static constexpr detail::pace first_pace{1};

  static constexpr size_t start() { return 0; }
  static constexpr bool is_over(size_t /*sum*/) { return false; }

  template <size_t Count>
  static constexpr size_t work(size_t sum, size_t first) {
    return sum + first;
  }
};
static_assert(detail::last_page<one_at_a_time> == 1100);
static_assert(detail::final_state<one_at_a_time> == 1099 * 1100 / 2);
