// The largest table of each kind. Each case is a test of its own, compiled with the compiler's
// limits halved, so a change that needs more steps shows long before it troubles a user.
//
// A case is a template, and its sizes are its default arguments. So it builds no table until the
// last line instantiates it, and the linter can read all the cases in a moment.
#include <cthanoi/cthanoi.hpp>
#include <string_view>

namespace ct = cthanoi;

#ifdef CASE_largest_array
template <int Disks = 20>
struct largest_array {
  static_assert(ct::moves<Disks>.size() == ct::max_table_moves);
  static_assert(ct::verified<ct::puzzle{Disks}, ct::moves<Disks>>.moves_played == 1'048'575);
};
#endif

#ifdef CASE_largest_packed_table
template <int Disks = ct::max_packed_disks>
struct largest_packed_table {
  static_assert(ct::packed_moves<Disks>[(1 << 25) - 1].disk == 26);
};
#endif

#ifdef CASE_largest_four_peg_array
template <int Disks = 136>
struct largest_four_peg_array {
  static_assert(ct::moves<Disks, 4>.size() == 983041);
  static_assert(ct::move_count(Disks + 1, 4) > ct::max_table_moves);
};
#endif

#ifdef CASE_largest_four_peg_packed_table
template <int Disks = 203>
struct largest_four_peg_packed_table {
  static_assert(ct::packed_moves<Disks, 4>[16'252'929 / 2].disk == 203);
  static_assert(ct::move_count(Disks + 1, 4) > ct::max_packed_moves);
};
#endif

#ifdef CASE_largest_restricted_table
template <ct::puzzle Line = ct::puzzle{.disks = 16, .rules = ct::move_rules::adjacent}>
struct largest_restricted_table {
  static_assert(ct::packed_moves_of<Line>[43'046'720 / 3].disk == 16);
};
#endif

#ifdef CASE_largest_distance_table
template <ct::puzzle Four = ct::puzzle{.disks = 10, .pegs = 4}>
struct largest_distance_table {
  static_assert(ct::distance_table<Four>[ct::position::tower(10, Four.from)] == 49);
};
#endif

#ifdef CASE_farthest_distance_table
template <ct::puzzle Line = ct::puzzle{.disks = 10, .rules = ct::move_rules::adjacent}>
struct farthest_distance_table {
  static constexpr ct::position start = ct::position::tower(10, Line.from);
  static constexpr ct::position goal = ct::position::tower(10, Line.to);
  static_assert(ct::distance_table<Line>[start] == 59'048);
  static_assert(ct::moves_between<start, goal, 3, Line.rules>.size() == 59'048);
};
#endif

#ifdef CASE_largest_route_table
template <ct::position Start = ct::position{"ABCABCABCABCABCABCAB"}>
struct largest_route_table {
  static constexpr ct::position goal = ct::position::tower(Start.disks(), ct::peg::c);
  static_assert(ct::moves_between<Start, goal>.size() == ct::route(Start, goal).size());
};
#endif

#ifdef CASE_distance_tables_on_many_pegs
template <ct::puzzle Six = ct::puzzle{6, 6}, ct::puzzle Widest = ct::puzzle{1, 255}>
struct distance_tables_on_many_pegs {
  static_assert(ct::distance_table<Six>[ct::position{"AAAAAA"}] == ct::move_count(6, 6));
  static_assert(ct::distance_table<Widest>[ct::position{"A"}] == 1);
};
#endif

#ifdef CASE_largest_own_table
constexpr ct::placed_move itself(const ct::placed_move& move) { return move; }

template <ct::puzzle P = ct::puzzle{.disks = 18}>
struct largest_own_table {
  static_assert(ct::table_of<P, itself>.size() == ct::max_table_of_moves);
  static_assert(ct::table_of<P, itself>.back().to_height == 17);
};
#endif

#ifdef CASE_largest_own_table_of_pointers
constexpr std::string_view target(const ct::placed_move& move) {
  return {&"ABC"[static_cast<int>(move.to)], 1};
}

template <ct::puzzle P = ct::puzzle{.disks = 16}>
struct largest_own_table_of_pointers {
  static_assert(ct::table_of<P, target>[65'534] == "C");
  static_assert(ct::table_of<P, target>[32'768] == "C");
  static_assert(ct::table_of<P, target>[32'766] == "B");
};
#endif

#ifdef CASE_largest_tabulated
constexpr unsigned low_byte(std::size_t k) { return k % 256; }
constexpr bool is_low_byte(std::size_t k, unsigned row) { return row == (k & 0xFF); }

template <std::size_t Rows = 1'048'576>
struct largest_tabulated {
  static_assert(ct::every_row<ct::tabulate<Rows, low_byte>, is_low_byte>.row == Rows);
};
#endif

#ifdef CASE_largest_tabulated_pointers
constexpr char letters[] = "ABC";
constexpr const char* letter(std::size_t k) { return &letters[k % 3]; }
constexpr bool is_letter(std::size_t k, const char* row) { return row == letter(k); }

/// Unlike a bare pointer, it cannot be assigned.
struct fixed_letter {
  const char* const pointer;
};
constexpr fixed_letter fixed(std::size_t k) { return {letter(k)}; }
constexpr bool is_fixed(std::size_t k, fixed_letter row) { return is_letter(k, row.pointer); }

template <std::size_t Rows = 65'536>
struct largest_tabulated_pointers {
  static_assert(ct::every_row<ct::tabulate<Rows, letter>, is_letter>.row == Rows);
  static_assert(ct::every_row<ct::tabulate<Rows, fixed>, is_fixed>.row == Rows);
};
#endif

#ifdef CASE_most_disks_and_pegs
template <int Disks = 255>
struct most_disks_and_pegs {
  static_assert(ct::moves<Disks, 255>.size() == 511 && ct::packed_moves<Disks, 255>.size() == 511);
  static_assert(ct::moves<Disks, 24>.size() == ct::move_count(255, 24));
  static_assert(ct::packed_moves<Disks, 5>.size() == ct::move_count(255, 5));

  // Just before the middle move, the parked disks are on B and all but the largest of the rest on
  // C.
  static constexpr ct::puzzle most{.disks = Disks, .pegs = 4};
  static constexpr ct::position half = ct::position_after(most, ct::move_count(most) / 2);
  static_assert(half.height(ct::peg::b) == 233 && half.height(ct::peg::c) == 21);
  static_assert(half.top(ct::peg::a) == 255 && half.top(ct::peg::c) == 234);
};
#endif

#ifdef CASE_largest_fixed_solutions
template <ct::puzzle P>
constexpr bool agrees_with_solution() {
  const auto size = ct::solution_of<P>.size();
  const auto agrees_at = [](auto k) { return ct::solution_of<P>[k] == ct::solution(P)[k]; };
  return size == ct::move_count(P) && agrees_at(size / 7) && agrees_at(size / 2) &&
         agrees_at(size - 1);
}

template <int Disks = 255>
struct largest_fixed_solutions {
  static_assert(agrees_with_solution<ct::puzzle{Disks, 4}>());
  static_assert(agrees_with_solution<ct::puzzle{Disks, 5}>());
  static_assert(agrees_with_solution<ct::puzzle{Disks, 24}>());
  static_assert(agrees_with_solution<ct::puzzle{Disks, 255}>());
  static_assert(
      agrees_with_solution<ct::puzzle{.disks = Disks - 215, .rules = ct::move_rules::cyclic}>());
};
#endif

#ifdef CASE_largest_count_tables
#include <boost/multiprecision/cpp_int.hpp>

template <int Most = ct::max_count_table_disks, class Wide = boost::multiprecision::uint1024_t>
struct largest_count_tables {
  static_assert(ct::count_table<Most, 6>[Most] == ct::move_count(Most, 6));
  static_assert(ct::count_table<Most, 100'000>[Most] == 2 * Most - 1);
  static_assert(ct::split_table<Most>[Most] == Most - 1);
  static_assert(ct::count_table<1024, 3, Wide>[1024] == ~Wide{0});
};
#endif

#ifdef BUILD
template struct BUILD<>;
#endif
