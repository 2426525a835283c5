// `verified` plays equal pages of a table once, and must give the verdict of the plain replay.
#include <array>
#include <cstddef>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>

namespace ct = cthanoi;
using ct::fault, ct::peg, ct::puzzle, ct::verdict, ct::verified, ct::verified_shortest;
using ct::detail::has_page_names;

constexpr std::size_t page = ct::detail::moves_in_a_page;

template <puzzle P, const auto& Table>
constexpr bool agrees() {
  constexpr verdict plain = ct::verify(P, Table);
  constexpr verdict paged = verified<P, Table>;
  return paged == plain && paged.message() == plain.message();
}

// A solution has few different pages. With 13 disks, the first and the fourth differ only in their
// last move, and the first and the seventh not at all.

constexpr auto& names = ct::detail::page_names<ct::moves<13>>;
static_assert(names.size() == 7 && names[0] != names[3] && names[0] == names[6]);
static_assert(verified<puzzle{13}, ct::moves<13>> == verdict{fault::none, 8191});

// One changed move makes a new page, wherever in a known one it is.

template <std::size_t At>
constexpr auto changed = [] {
  auto copy = ct::moves<13>;
  copy[At].to = copy[At].from;
  return copy;
}();

template <std::size_t... At>
constexpr bool each_found =
    ((verified<puzzle{13}, changed<At>> == verdict{fault::same_peg, At}) && ...);
static_assert(each_found<6 * page, 6 * page + 5, 7 * page - 1, 8190>);

// Equal pages need not be equally legal. In each of these tables, the first, third and last pages
// take a disk from A to B and back. The second ends with some moves that change the position.

template <class Move, std::size_t Count>
constexpr std::array<Move, 4 * page> with_between(Move to, Move fro, const Move (&change)[Count]) {
  std::array<Move, 4 * page> table{};
  for (std::size_t k = 0; k < table.size(); k += 2) table[k] = to, table[k + 1] = fro;
  for (std::size_t k = 0; k < Count; ++k) table[2 * page - Count + k] = change[k];
  return table;
}

constexpr peg a = peg::a, b = peg::b, c = peg::c, d = peg::d;

constexpr auto covered = with_between<ct::disk_move>({1, a, b}, {1, b, a}, {{1, a, c}, {2, a, b}});
static_assert(verified<puzzle{3}, covered> == verdict{fault::disk_not_on_top, 2 * page});

// With no disks stated, the same moves now take disk 2, and are legal. Then disk 1 is in their way.
constexpr auto deeper = with_between<ct::peg_move>({a, b}, {b, a}, {{a, d}, {d, c}});
constexpr auto blocked = with_between<ct::peg_move>({a, b}, {b, a}, {{a, d}, {d, b}});
static_assert(verified<puzzle{2, 4}, deeper> == verdict{fault::unfinished, 4 * page});
static_assert(verified<puzzle{2, 4}, blocked> == verdict{fault::larger_on_smaller, 2 * page});
static_assert(agrees<puzzle{255, 255}, deeper>() && agrees<puzzle{1, 5}, deeper>());
static_assert(agrees<puzzle{2, 4, a, d, ct::move_rules::adjacent}, deeper>());

// An evaluation may start and end anywhere in a page. The wrong move comes just after a known page.
template <std::size_t Cut>
constexpr bool can_be_cut_at() {
  constexpr std::size_t wrong = 7 * page + 5;
  using job = ct::detail::page_replay_job<puzzle{13}, changed<wrong>>;
  const auto half_way = job::template work<Cut>(job::start(), 0);
  return job::template work<8191 - Cut>(half_way, Cut).result() == verdict{fault::same_peg, wrong};
}
static_assert(can_be_cut_at<100>() && can_be_cut_at<2 * page + 1>() &&
              can_be_cut_at<7 * page + 1>());

// More pegs, and rules.

constexpr puzzle four{.disks = 48, .pegs = 4};
constexpr puzzle ring{.disks = 9, .rules = ct::move_rules::cyclic};
static_assert(verified<four, ct::moves_of<four>> == verdict{fault::none, 5633});
static_assert(verified<ring, ct::moves_of<ring>> == verdict{fault::none, ct::move_count(ring)});

// Anyone's kind of move. If its bytes cannot be read, every move is played.

struct one_byte {
  std::uint8_t code;

  constexpr operator ct::peg_move() const {
    return {ct::nth_peg(code / 16), ct::nth_peg(code % 16)};
  }
};

struct padded {
  int disk;
  char from, to;
};

struct with_pointers {
  std::size_t from, to;
  const char* notes[2];
};

struct with_unions {
  char from, to;
  union {
    char letter;
    bool flag;
  } extra[2];
};

template <class Move>
constexpr std::array<Move, 2 * page + 1> to_and_fro(Move to, Move fro) {
  std::array<Move, 2 * page + 1> table{};
  for (std::size_t k = 0; k < table.size(); ++k) table[k] = k % 2 == 0 ? to : fro;
  return table;
}

template <const auto& Table, bool HasNames>
constexpr bool solves_one_disk = has_page_names<Table> == HasNames &&
                                 verified<puzzle{1}, Table> == verdict{fault::none, 2 * page + 1};

constexpr auto bytes = to_and_fro<one_byte>({0x02}, {0x20});
constexpr auto pairs = to_and_fro<std::array<int, 2>>({0, 2}, {2, 0});
constexpr auto gaps = to_and_fro<padded>({1, 'A', 'C'}, {1, 'C', 'A'});
constexpr auto notes = to_and_fro<with_pointers>({0, 2, {}}, {2, 0, {"back"}});
constexpr auto extras = to_and_fro<with_unions>({'A', 'C', {}}, {'C', 'A', {}});
static_assert(solves_one_disk<bytes, true> && solves_one_disk<pairs, true>);
static_assert(solves_one_disk<gaps, false> && solves_one_disk<notes, false>);
static_assert(solves_one_disk<extras, false>);

constexpr ct::disk_move built_in[2 * page] = {{1, a, b}, {1, b, c}};
static_assert(has_page_names<built_in> && agrees<puzzle{1}, built_in>());

constexpr int rows_of_two[2 * page][2] = {{0, 1}, {1, 2}};
static_assert(has_page_names<rows_of_two> && agrees<puzzle{1}, rows_of_two>());

/// Its bytes are not its moves in order.
struct backwards : std::array<one_byte, 2 * page + 1> {
  [[nodiscard]] constexpr auto begin() const { return rbegin(); }
  [[nodiscard]] constexpr auto end() const { return rend(); }
};
constexpr backwards reversed{bytes};
static_assert(solves_one_disk<reversed, false>);

// `verified_shortest` also fails a detour.

constexpr ct::peg_move detour[] = {{a, b}, {b, c}};
static_assert(verified<puzzle{1}, detour>);
static_assert(verified_shortest<puzzle{1}, detour> == verdict{fault::too_long, 2});
static_assert(verified_shortest<puzzle{1}, bytes>.message() ==
              "Solved in 2049 moves, but it can be done in 1.");
static_assert(verified_shortest<puzzle{.disks = 1, .rules = ct::move_rules::adjacent}, detour>);
static_assert(verified_shortest<four, ct::moves_of<four>>);
static_assert(verified_shortest<puzzle{255}, detour>.fault == fault::unfinished);
