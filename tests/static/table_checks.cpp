// The checks that guard the tables can fail, wherever the fault lies.
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../oracles.hpp"

using ct::puzzle;
using namespace ct::detail;

constexpr ct::peg a = ct::peg::a, b = ct::peg::b, c = ct::peg::c, d = ct::peg::d;

/// The stored form of any list of the right length.
template <class Codec, puzzle P>
struct forged {
  layout<Codec, task_of(P)> bytes;
};

template <class Codec, puzzle P, const auto& List>
constexpr auto forge = [] {
  typename Codec::code codes[List.size()];
  for (std::size_t at = 0; at < List.size(); ++at) codes[at] = Codec::encode(List[at]);
  return std::bit_cast<forged<Codec, P>>(codes);
}();

template <class Codec, puzzle P, const auto& List>
constexpr bool passes =
    effect_at<Codec, task_of(P), path_to_table<forge<Codec, P, List>>>.solves(P);

/// A copy of the table, with the disk, the source or the target of move K changed.
template <puzzle P, std::size_t K>
constexpr auto spoilt = [] {
  auto copy = ct::moves_of<P>;
  ct::disk_move& move = copy[K];
  const auto other = [](ct::peg which) { return ct::nth_peg((index_of(which) + 1) % P.pegs); };
  if (K % 3 == 0) move.disk = static_cast<std::uint16_t>(move.disk % P.disks + 1);
  if (K % 3 == 1) move.from = other(move.from);
  if (K % 3 == 2) move.to = other(move.to);
  return copy;
}();

template <class Codec, puzzle P, std::size_t... K>
constexpr bool all_caught(std::index_sequence<K...> /*moves*/) {
  return passes<Codec, P, ct::moves_of<P>> && (!passes<Codec, P, spoilt<P, K>> && ...);
}

template <puzzle P>
constexpr bool every_move_caught() {
  constexpr auto moves = std::make_index_sequence<ct::moves_of<P>.size()>{};
  return all_caught<plain_codec, P>(moves) && all_caught<packed_codec<P>, P>(moves);
}

static_assert(every_move_caught<puzzle{.disks = 5}>());
static_assert(every_move_caught<puzzle{.disks = 8, .pegs = 4}>());
static_assert(every_move_caught<puzzle{.disks = 8, .pegs = 5}>());

// Two tiles of 8191 moves and the move between them: the ends of each.
constexpr puzzle two_tiles{.disks = 14};
static_assert(!fits_a_tile<plain_codec, task_of(two_tiles)>);
static_assert(all_caught<plain_codec, two_tiles>(std::index_sequence<0, 8191, 8192, 16382>{}));

// Pegs in every word of the set that an effect touches.
static_assert(all_caught<plain_codec, puzzle{.disks = 4, .pegs = 255, .from = ct::nth_peg(130)}>(
    std::make_index_sequence<7>{}));

constexpr puzzle two{.disks = 2};

constexpr effect one(int disk, ct::peg from, ct::peg to) {
  return effect_of_move({disk, from, to});
}

// The rule that joins effects agrees with a replay, on every list that moves disks 1, 2 and 1.
static_assert([] {
  int solutions = 0;
  for (int code = 0; code < 9 * 9 * 9; ++code) {
    const auto move = [](int disk, int n) {
      return ct::disk_move{disk, ct::nth_peg(n % 3), ct::nth_peg(n / 3 % 3)};
    };
    const ct::disk_move list[] = {move(1, code), move(2, code / 9), move(1, code / 81)};
    const effect all =
        in_turn(effect_of_move(list[0]), effect_of_move(list[1]), effect_of_move(list[2]));
    ct::game game(two);
    bool legal = true;
    for (const ct::disk_move each : list) legal = legal && game.play(each) == ct::fault::none;
    if (all.solves(two) != (legal && game.where().height(c) == 2)) return -1;
    solutions += all.solves(two) ? 1 : 0;
  }
  return solutions;
}() == 1);

// Five steps, as when disk 2 may only go to the next peg, and each way in which they can be wrong.
static_assert(
    in_turn(one(1, a, c), one(2, a, b), one(1, c, a), one(2, b, c), one(1, a, c)).solves(two));
static_assert(!in_turn(one(1, a, c), one(2, a, b), one(1, c, b), one(2, b, c), one(1, b, c)).legal);
static_assert(!in_turn(one(1, a, c), one(2, a, b), one(1, c, b), one(2, a, c), one(1, b, c)).legal);
static_assert(!in_turn(one(1, a, c), one(2, a, b), one(1, c, a), one(3, b, c), one(1, a, c)).legal);
static_assert(!in_turn(one(1, a, b), one(3, a, c), one(1, b, c)).legal);  // No disk 2.
static_assert(!in_turn(one(1, a, b), one(2, a, c), one(1, b, a)).legal);  // No tower at the end.
static_assert(in_turn(one(1, a, d), one(2, a, c), one(1, d, c)).solves({2, 4, a, c}));
static_assert(!in_turn(one(1, a, d), one(2, a, c), one(1, d, c)).solves(two));  // No peg D.
static_assert(!in_turn(one(2, a, b), one(3, a, c), one(2, b, c)).solves({.disks = 3}));

// A peg that is touched only deep inside a step still counts.
constexpr effect by_way_of_b = in_turn(one(2, a, b), one(3, a, d), one(2, b, d));
static_assert(in_turn(one(1, a, c), by_way_of_b, one(1, c, d)).solves({.disks = 3, .pegs = 4}));
static_assert(!in_turn(one(1, a, b), by_way_of_b, one(1, b, d)).legal);

constexpr auto changed(auto table, std::size_t row, int by) {
  table[row] = by > 0 ? table[row] + 1 : table[row] - 1;
  return table;
}

template <int Disks, int Pegs, const auto& Counts>
constexpr row_verdict check_of_counts =
    ct::every_row<Counts, count_holds<Disks, Pegs, std::uint64_t, Counts>>;

template <int Pegs, std::size_t Row, int By>
constexpr auto spoilt_counts = changed(ct::count_table<20, Pegs>, Row, By);

template <int Pegs, std::size_t Row, int By>
constexpr auto spoilt_splits = changed(ct::split_table<20, Pegs>, Row, By);

template <int Pegs, std::size_t Row, int By>
constexpr bool row_caught = check_of_splits<20, Pegs, spoilt_splits<Pegs, Row, By>>.row == Row &&
                            check_of_counts<20, Pegs, spoilt_counts<Pegs, Row, By>>.row == Row;

template <int Pegs, std::size_t... Row>
constexpr bool all_rows_caught(std::index_sequence<Row...> /*rows*/) {
  return ((row_caught<Pegs, Row, 1> && row_caught<Pegs, Row, -1>) && ...);
}

static_assert(all_rows_caught<3>(std::make_index_sequence<21>{}));
static_assert(all_rows_caught<4>(std::make_index_sequence<21>{}));
static_assert(all_rows_caught<6>(std::make_index_sequence<21>{}));

// Tables that are right, but for another number of pegs.
static_assert(!check_of_splits<64, 4, stored_splits<64, 5>>);
static_assert(!check_of_splits<64, 5, stored_splits<64, 4>>);
static_assert(!check_of_counts<64, 4, stored_counts<64, 5, std::uint64_t>>);
static_assert(!check_of_counts<64, 4, stored_counts<64, 3, std::uint64_t>>);

// A sample has the last item, stays inside, and is everything where that is little.
static_assert([] {
  for (std::size_t length = 1; length < 200; ++length) {
    const spread some{.length = length, .wanted = 8};
    if (some.at(0) != length - 1 || some.at(some.samples() - 1) >= some.stride()) return false;
    if (length < 16 ? some.samples() != length : some.samples() > 16) return false;
  }
  return true;
}());

// A table's check looks up only a sample. These are the moves that end a tile, where a last byte
// can stand alone after the whole words.
constexpr bool tile_ends_are_found() {
  constexpr auto solved = ct::solution({.disks = 16});
  for (std::size_t end = 1; end < solved.size(); end *= 2) {
    if (ct::packed_moves<16>[end - 1] != solved[end - 1]) return false;
    if (ct::packed_moves<16>[end] != solved[end]) return false;
  }
  return true;
}
static_assert(tile_ends_are_found());
