// Solvers and moves as people really write them.
#include <array>
#include <bit>
#include <cstdint>
#include <cthanoi/print.hpp>
#include <functional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "../oracles.hpp"

using ct::fault, ct::position, ct::puzzle, ct::verify, ct::verify_shortest;
using std::array, std::pair, std::tuple;

constexpr puzzle one{.disks = 1}, two{.disks = 2}, five{.disks = 5};

// The loop with the bit formula, in pairs of ints.
constexpr auto by_formula = [] {
  array<pair<int, int>, 31> list;
  for (int m = 1; auto& move : list) move = {(m & (m - 1)) % 3, ((m | (m - 1)) + 1) % 3}, ++m;
  return list;
}();
static_assert(verify_shortest(five, by_formula) && ct::verified<five, by_formula>);
static_assert(verify(puzzle{.disks = 5, .to = ct::peg::b}, by_formula).fault == fault::unfinished);

// The Gray code: the bit that changes is the disk, and each disk always goes the same way round.
constexpr auto by_gray_code = [] {
  array<tuple<unsigned, char, char>, 31> list;
  int on[6]{};
  for (unsigned k = 1; k < 32; ++k) {
    const auto disk =
        static_cast<unsigned>(std::bit_width((k ^ k >> 1) ^ ((k - 1) ^ (k - 1) >> 1)));
    const int from = std::exchange(on[disk], (on[disk] + (disk % 2 == 1 ? 2 : 1)) % 3);
    list[k - 1] = {disk, "ABC"[from], "abc"[on[disk]]};
  }
  return list;
}();
static_assert(verify_shortest(five, by_gray_code));

// Iterative, with three stacks: the one legal move between each pair of pegs in turn.
constexpr auto by_stacks() {
  ct::recorder<31> out;
  unsigned stack[3] = {31, 0, 0};
  for (int k = 0; stack[2] != 31; ++k) {
    auto [from, to] = array{pair{0, 2}, pair{0, 1}, pair{1, 2}}[static_cast<std::size_t>(k % 3)];
    if (std::countr_zero(stack[from]) > std::countr_zero(stack[to])) std::swap(from, to);
    const unsigned disk = stack[from] & (0 - stack[from]);
    stack[from] -= disk, stack[to] += disk;
    if (k % 3 == 0) out(from, to);
    if (k % 3 == 1) out(std::countr_zero(disk) + 1, from, to);
    if (k % 3 == 2) out(pair{from, to});
  }
  return out;
}
static_assert(verify_shortest(five, by_stacks()));
static_assert(by_stacks()[1].disk == 2 && by_stacks()[30] == ct::peg_move{ct::peg::a, ct::peg::c});

struct plain {
  std::uint8_t disk, from, to;
};

#if !defined(__clang__) || __clang_major__ > 14  // It cannot use libstdc++'s vector here.
constexpr void push_moves(std::vector<plain>& out, std::uint8_t n, std::uint8_t from,
                          std::uint8_t to, std::uint8_t via) {
  if (n == 0) return;
  push_moves(out, static_cast<std::uint8_t>(n - 1), from, via, to);
  out.push_back({n, from, to});
  push_moves(out, static_cast<std::uint8_t>(n - 1), via, to, from);
}

constexpr std::vector<plain> by_vector() {
  std::vector<plain> out;
  push_moves(out, 5, 0, 2, 1);
  return out;
}
static_assert(ct::holds<verify_shortest(five, by_vector())>{});
#endif

// A template metaprogram, whose steps have their values as arguments or as members.
template <class... Steps>
struct list {};

template <int Disk, char From, char To>
struct step {};

template <int From, int To>
struct hop {
  static constexpr int from = From - 1, to = To - 1;
};

template <class... Some, class... Others>
list<Some..., Others...> operator+(list<Some...>, list<Others...>);

template <int N, char From, char To, char Spare>
struct hanoi {
  using type = decltype(typename hanoi<N - 1, From, Spare, To>::type{} + list<step<N, From, To>>{} +
                        typename hanoi<N - 1, Spare, To, From>::type{});
};

template <char From, char To, char Spare>
struct hanoi<0, From, To, Spare> {
  using type = list<>;
};

constexpr hanoi<5, 'A', 'C', 'B'>::type by_types;
static_assert(verify_shortest(five, by_types) && ct::verified<five, by_types>);
static_assert(verify(two, list<hop<1, 2>, hop<1, 3>, hop<2, 3>>{}) && verify(puzzle{}, list<>{}));
static_assert(verify(two, list<step<2, 'A', 'C'>>{}).fault == fault::disk_not_on_top);

template <int Disk, int From, int To>
struct classic {
  enum { disk = Disk, from = From, to = To };
};

template <class From, class To>
struct typed {};

struct derived
    : list<classic<1, 0, 1>,
           typed<std::integral_constant<int, 0>, std::integral_constant<char, 'C'>>, hop<2, 3>> {};
static_assert(verify(two, derived{}) && !verify(one, list<classic<2, 0, 2>>{}));

// A range with free begin and end, and no size.
namespace theirs {

enum tower { left, middle, right };

struct hop {
  tower from, to;
};

struct script {
  hop steps[3];
};

constexpr const hop* begin(const script& all) { return all.steps; }
constexpr const hop* end(const script& all) { return all.steps + 3; }

}  // namespace theirs

constexpr theirs::script script{{{theirs::left, theirs::middle},
                                 {theirs::left, theirs::right},
                                 {theirs::middle, theirs::right}}};
static_assert(verify_shortest(two, script) && ct::verified<two, script>.moves_played == 3);

// One that changes as it is read, and whose members come before its namespace's functions.
namespace generic {

void begin(auto& any);
void end(auto& any);

struct once {
  const pair<int, int>* next = by_formula.data();

  constexpr auto begin() { return std::exchange(next, end()); }
  static constexpr const pair<int, int>* end() { return by_formula.data() + 31; }
};

}  // namespace generic

static_assert(verify_shortest(five, generic::once{}));

constexpr char letters[][2] = {{'A', 'C'}};
static_assert(verify(one, letters));

constexpr int rows[][2] = {{0, 1}, {0, 2}, {1, 2}};
static_assert(verify(two, rows) && verify(one, array<array<int, 3>, 1>{{{1, 0, 2}}}));

// Projections.
struct order {
  int source, target;  // From 1.

  [[nodiscard]] constexpr pair<int, int> move() const { return {source - 1, target - 1}; }
};

constexpr order orders[] = {{1, 2}, {1, 3}, {2, 3}};
constexpr auto from_one = [](const order& given) { return given.move(); };
static_assert(verify(two, orders, from_one) && verify_shortest(two, orders, &order::move));
static_assert(verify(position{"AA"}, position{"CC"}, orders, from_one));
static_assert(verify(position{"AA"}, position{"CC"}, orders, 4, from_one));
static_assert(verify_shortest(position{"AA"}, position{"CC"}, orders, from_one));
static_assert(verify(one, orders, from_one).illegal_move() == 2);
static_assert(verify(one, array{pair{0.5, plain{1, 0, 2}}}, &pair<double, plain>::second));

// Nothing wraps round to a peg or a disk that exists.
constexpr fault fault_in(auto... values) { return verify(one, array{tuple{values...}}).fault; }
static_assert(fault_in(0, 2) == fault::none && fault_in(1, 'a', ct::peg::c) == fault::none);
static_assert(fault_in(0, 258) == fault::no_such_peg && fault_in(-256, 2) == fault::no_such_peg);
static_assert(fault_in(1LL << 32, 2) == fault::no_such_peg && fault_in(0, 3) == fault::no_such_peg);
static_assert(fault_in('A', '2') == fault::no_such_peg && fault_in('!', 'C') == fault::no_such_peg);
static_assert(fault_in(65'537, 0, 2) == fault::no_such_disk);
static_assert(fault_in(256, 1, 2) == fault::no_such_disk &&
              fault_in(-1, 0, 2) == fault::no_such_disk);
static_assert(verify(puzzle{1, 255}, array{pair{0, 254}}) &&
              !verify(puzzle{1, 255}, array{pair{0, -2}}));

// A disk that is stated is never passed over.
struct named_disk {
  const char* disk;
  int from, to;
};

struct hidden_disk {
  int from, to;

  [[nodiscard]] constexpr int disk() const { return from; }
};

static_assert(!ct::move_like<named_disk> && !ct::move_like<order> && !ct::move_like<int>);
static_assert(!ct::move_like<pair<double, double>> && !ct::move_like<pair<bool, bool>>);
static_assert(!ct::move_like<tuple<int, int, int, int>> && !ct::move_like<char[3]>);
static_assert(verify(one, array{plain{2, 0, 2}}).fault == fault::no_such_disk);
static_assert(!ct::move_like<hidden_disk>);

// A type's own conversion comes before its members.
struct converts {
  int from, to;

  constexpr operator ct::peg_move() const { return {ct::nth_peg(from - 1), ct::nth_peg(to - 1)}; }
};
static_assert(verify(one, array{converts{1, 3}}) && verify(one, array{std::cref(ct::moves<1>[0])}));
