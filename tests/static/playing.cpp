// One move at a time, in the compiler.
#include <optional>
#include <ranges>
#include <utility>

#include "../oracles.hpp"

using ct::disk_move, ct::fault, ct::game, ct::position, ct::puzzle;
using enum ct::peg;

constexpr game fresh{puzzle{.disks = 2}};
static_assert(fresh.where() == position{"AA"} && fresh.goal() == position{"CC"} && !fresh.solved());
static_assert(fresh.check({a, b}) == fault::none &&
              fresh.check({2, a, b}) == fault::disk_not_on_top);
static_assert(fresh.check(std::pair{1, 2}) == fault::empty_peg);
static_assert(fresh.check(std::pair{0, 256}) == fault::no_such_peg);

constexpr bool goes_on_after_an_illegal_move() {
  game play = fresh;
  return play.play({a, b}) == fault::none && play.play({a, b}) == fault::larger_on_smaller &&
         play.play({c, a}) == fault::empty_peg && play.play({3, a, c}) == fault::no_such_disk &&
         play.where() == position{"BA"} && play.play(std::pair{'A', 'C'}) == fault::none &&
         play.play({1, b, c}) == fault::none && play.solved();
}
static_assert(goes_on_after_an_illegal_move());

constexpr bool is_left_where_the_legal_moves_end() {
  game play = fresh;
  return ct::verify(play, "A->B A->B").illegal_move() == 2 && play.where() == position{"BA"} &&
         ct::verify(play, "A->C B->C").moves_played == 2 && play.solved();
}
static_assert(is_left_where_the_legal_moves_end());

constexpr auto choices = game(position{"BA"}, position{"AA"}, 4).legal_moves();
static_assert(oracle::same_moves(
    choices, std::array<disk_move, 5>{{{1, b, a}, {1, b, c}, {1, b, d}, {2, a, c}, {2, a, d}}}));
static_assert(game(puzzle{}).legal_moves().empty() && game(puzzle{}).solved());
static_assert(std::ranges::random_access_range<decltype(choices)>);

static_assert(ct::find_position({.disks = 3}, position{"ABC"}) == 5U);
static_assert(ct::find_position({.disks = 3}, position{"AAB"}) == std::nullopt);
static_assert(ct::find_position({.disks = 64}, position::tower(64, c)) == ~std::uint64_t{0});
static_assert(ct::find_position({.disks = 255}, ct::position_after({.disks = 255}, 99)) == 99U);
static_assert(ct::find_position({.disks = 255}, position::tower(255, b)) == std::nullopt);
static_assert(ct::find_position({.disks = 2, .to = a}, position{"AA"}) == 0U);
static_assert(ct::find_position({.disks = 2, .to = a}, position{"BA"}) == std::nullopt);

static_assert(ct::next_move(position{"CCA"}, position{"AAC"}) == disk_move{3, a, b});
static_assert(ct::next_move(position::tower(255, a), position::tower(255, c)) ==
              disk_move{1, a, c});
static_assert(ct::next_move(position{"AB"}, position{"AB"}) == std::nullopt);

static_assert(position{"AB"} < position{"AC"} && position{"AC"} < position{"BA"});
static_assert(position{} < position{"Z"} && position{"Z"} < position{"AA"} &&
              position{} >= position{});

static_assert(ct::solution({.disks = 2}).begin()->to == b &&
              (ct::packed_moves<2>.begin() + 1)->disk == 2);
static_assert(ct::solution({.disks = 2, .from = c, .to = {}}).back().to == a);

// The default target is never the source.
static_assert(ct::puzzle{.disks = 5, .from = c}.to == a && ct::puzzle{.from = b}.to == c);
static_assert(ct::puzzle{.pegs = 4, .from = d}.to == a && ct::puzzle{.pegs = 4, .from = c}.to == d);
static_assert(ct::puzzle{.pegs = 255, .from = ct::nth_peg(254)}.to == a);
static_assert(ct::solution({.disks = 5, .from = c}).size() == 31);
static_assert(ct::solution({.disks = 5, .from = c, .to = c}).empty());
static_assert(ct::verify({.disks = 5, .from = c}, "").fault == ct::fault::unfinished);

// The sizes in the reference.
static_assert(sizeof(puzzle) <= 44);
static_assert(sizeof(position) <= 260 && sizeof(game) <= 1324 && sizeof(choices) <= 300);
static_assert(sizeof(ct::solution({})) <= 184 && sizeof(ct::solution({}).begin()) <= 192);
static_assert(sizeof(ct::route({}, {})) <= 696 && sizeof(ct::packed_moves<3>.begin()) <= 16);

// A test of every row may answer with a fault.
constexpr ct::fault as_first_move(std::size_t /*k*/, ct::peg_move move) {
  return ct::game(ct::puzzle{.disks = 2}).check(move);
}
constexpr ct::peg_move openings[] = {{ct::peg::a, ct::peg::b}, {ct::peg::a, ct::peg::c}};
constexpr ct::peg_move one_opening[] = {{ct::peg::a, ct::peg::b}, {ct::peg::b, ct::peg::c}};
constexpr ct::peg_move no_openings[] = {{ct::peg::a, ct::peg::a}, {ct::peg::b, ct::peg::c}};
static_assert(ct::every_row<openings, as_first_move>);
static_assert(ct::every_row<one_opening, as_first_move>.row == 1);
static_assert(ct::every_row<no_openings, as_first_move>.row == 0);
