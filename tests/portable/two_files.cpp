// Built twice, as file 1 and file 2, and linked into one program. What a file makes from its own
// variables must stay its own, and what it makes from a header must be stored once.
#include <array>
#include <cstddef>
#include <cstdio>

#ifdef USE_MODULE
import cthanoi;
#else
#include <cthanoi/cthanoi.hpp>
#endif

namespace ct = cthanoi;

// What a header would hold, as the manual writes it.

constexpr std::size_t square(std::size_t k) { return k * k; }
inline constexpr auto cube = [](std::size_t k) { return k * k * k; };

struct shifted {
  char unit;  // Padding follows it, which is no address.
  std::size_t by;

  constexpr std::size_t operator()(std::size_t k) const { return k + by; }
};

inline constexpr const auto& squares = ct::tabulate<40, square>;
inline constexpr const auto& cubes = ct::tabulate<40, cube>;
inline constexpr const auto& shifts = ct::tabulate<40, shifted{'m', 3}>;
inline constexpr auto doubles = ct::tabulate<40, [](std::size_t k) { return 2 * k; }>;
inline constexpr const auto& steps = ct::moves_between<ct::position{"AB"}, ct::position{"DD"}>;

constexpr std::array<int, 2> pair_of_ones() { return {1, 1}; }
constexpr bool add_up(std::array<int, 2>& pair) { return (pair[1] += pair[0]) < 99; }
inline constexpr const auto& added = ct::iterate<pair_of_ones, add_up>;

// Types that are the same in both files, and variables that are not.

struct scaled {
  const int* gain;

  constexpr int operator()(std::size_t k) const { return *gain * static_cast<int>(k); }
  constexpr int operator()(const ct::placed_move& move) const { return *gain * move.disk; }
  constexpr std::array<int, 2> operator()() const { return {*gain, 98}; }
  constexpr bool operator()(std::array<int, 2>& pair) const { return (pair[0] = *gain) == 0; }
  constexpr bool operator()(std::size_t k, std::size_t /*row*/) const { return (*this)(k) < 10; }
};

struct nested {
  scaled inner[1];

  constexpr int operator()(std::size_t k) const { return inner[0](k); }
};

template <scaled Scale>
constexpr int row_by(std::size_t k) {
  return Scale(k);
}

template <scaled Scale>
struct fixed_scale {
  constexpr int operator()(std::size_t k) const { return Scale(k); }
};

static constexpr int gain = FILE_NUMBER;

/// It makes the program read a value from where the linker put it.
template <class T>
static const T& stored(const T& value) {
  const T* const volatile address = &value;
  return *address;
}

constexpr ct::puzzle one{.disks = 1};

#if defined(USE_MODULE) && !defined(__clang__)  // There such tables are refused.
static bool pointers_are_its_own() { return true; }
#else
static bool pointers_are_its_own() {
  return stored(ct::tabulate<4, scaled{&gain}>)[3] == 3 * gain &&
         stored(ct::tabulate<4, nested{{{&gain}}}>)[3] == 3 * gain &&
         stored(ct::tabulate<4, row_by<scaled{&gain}>>)[3] == 3 * gain &&
         stored(ct::tabulate<4, fixed_scale<scaled{&gain}>{}>)[3] == 3 * gain &&
         stored(ct::iterate<scaled{&gain}, add_up>)[0] == gain &&
         stored(ct::iterate<pair_of_ones, scaled{&gain}>)[0] == gain &&
         stored(ct::table_of<one, scaled{&gain}>)[0] == gain &&
         stored(ct::every_row<squares, scaled{&gain}>).row == std::size_t{10 / gain};
}
#endif

#if defined(__clang__) && __clang_major__ < 18  // It takes no member as a template argument.
static bool members_are_its_own() { return true; }
#else
struct level {
  ct::peg_move list[1];
};
static constexpr level first{{{ct::peg::a, ct::nth_peg(gain)}}};

// The two files' verdicts on this differ only in their words.
static constexpr level stray{{{ct::nth_peg(gain), ct::peg::a}}};
static constexpr ct::verdict stray_verdict = ct::verify(one, stray.list);

constexpr bool ends_on_b(std::size_t /*k*/, ct::peg_move move) { return move.to == ct::peg::b; }

static bool members_are_its_own() {
  return stored(ct::every_row<first.list, ends_on_b>).passed == (gain == 1) &&
         static_cast<bool>(stored(ct::verified<one, first.list>)) == (gain == 2) &&
         static_cast<bool>(stored(ct::verified_shortest<one, first.list>)) == (gain == 2) &&
         stored(ct::verified<one, stray.list>).message() == stray_verdict.message();
}
#endif

struct findings {
  bool has_its_own;
  std::array<const void*, 6> shared;
};

static findings found_here() {
  return {pointers_are_its_own() && members_are_its_own(),
          {&squares, &cubes, &shifts, &doubles, &steps, &added}};
}

findings found_in_file_2();

#if FILE_NUMBER == 2
findings found_in_file_2() { return found_here(); }
#else
int main() {
  const findings here = found_here();
  const findings there = found_in_file_2();
  const bool kept_apart = here.has_its_own && there.has_its_own;
  const bool stored_once = here.shared == there.shared;
  if (!kept_apart) std::puts("One file read a table or a result of the other.");
  if (!stored_once) std::puts("A table from a header is stored twice.");
  return kept_apart && stored_once ? 0 : 1;
}
#endif
