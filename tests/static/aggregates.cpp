// The members of every public struct, which no release may add to, take from or reorder.
//
// A new member breaks programs even at the end of a struct and with a default value. A structured
// binding then has too few names, and in `holder{1, 2, 3}` a value that was meant for the holder
// lands in the new member. Both uses stand below, for each struct.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cthanoi/hana.hpp>
#include <cthanoi/print.hpp>
#include <string_view>
#include <type_traits>

#pragma GCC diagnostic ignored "-Wmissing-braces"  // Leaving them out is the point.

namespace ct = cthanoi;
using ct::peg;

/// Binding a derived class counts the true members, even of a `puzzle`, which itself binds as four.
template <class Struct>
struct derived : Struct {};

/// Given one value more than `Struct` has members, it must put the last in `after`.
template <class Struct>
struct holder {
  Struct inner;
  int after = 0;
};

/// Whether a name in a structured binding is this very member, and has this type.
template <class Type, class Member>
constexpr bool is(Member& bound, Member& member) {
  return std::is_same_v<Type, Member> && &bound == &member;
}

constexpr bool pins(derived<ct::peg_move> move) {
  auto& [from, to] = move;
  return is<peg>(from, move.from) && is<peg>(to, move.to);
}
static_assert(pins(derived<ct::peg_move>{}));
static_assert(holder<ct::peg_move>{peg::a, peg::b, 7}.after == 7);
static_assert(ct::peg_move{} == ct::peg_move{peg::a, peg::a});

// It has a constructor, and so is no aggregate, but it can be bound.
constexpr bool pins(derived<ct::disk_move> move) {
  auto& [disk, from, to] = move;
  return is<std::uint16_t>(disk, move.disk) && is<peg>(from, move.from) && is<peg>(to, move.to);
}
static_assert(pins(derived<ct::disk_move>{}));

constexpr bool pins(derived<ct::placed_move> move) {
  auto& [disk, from, to, index, from_height, to_height] = move;
  return is<std::uint16_t>(disk, move.disk) && is<peg>(from, move.from) && is<peg>(to, move.to) &&
         is<std::size_t>(index, move.index) && is<int>(from_height, move.from_height) &&
         is<int>(to_height, move.to_height);
}
static_assert(pins(derived<ct::placed_move>{}));
static_assert(holder<ct::placed_move>{1, peg::a, peg::b, 0, 0, 0, 7}.after == 7);

constexpr bool pins(derived<ct::puzzle> problem) {
  auto& [disks, pegs, from, to, rules] = problem;
  return is<int>(disks, problem.disks) && is<int>(pegs, problem.pegs) &&
         is<peg>(from, problem.from) && is<peg>(to, problem.to) &&
         is<ct::move_rules>(rules, problem.rules);
}
static_assert(pins(derived<ct::puzzle>{ct::puzzle{}}));
static_assert(holder<ct::puzzle>{3, 3, peg::a, peg::c, ct::move_rules::cyclic, 7}.after == 7);
static_assert(ct::puzzle{} == ct::puzzle{0, 3, peg::a, peg::c, ct::move_rules{}});
static_assert(std::tuple_size_v<ct::puzzle> == 4);

// What a member called `detail` holds may change, but it stays one member, and the last.
constexpr bool pins(derived<ct::move_rules> rules) {
  auto& [detail] = rules;
  return &detail == &rules.detail;
}
static_assert(pins(derived<ct::move_rules>{}));
static_assert(holder<ct::move_rules>{ct::move_rules{}.detail, 7}.after == 7);

constexpr bool pins(derived<ct::verdict> result) {
  auto& [fault, moves_played, detail] = result;
  return is<ct::fault>(fault, result.fault) &&
         is<std::uint64_t>(moves_played, result.moves_played) && &detail == &result.detail;
}
static_assert(pins(derived<ct::verdict>{}));
static_assert(holder<ct::verdict>{ct::fault::none, 0, {}, 7}.after == 7);
static_assert(ct::verdict{} == ct::verdict{ct::fault::none, 0});

constexpr bool pins(derived<ct::labelled_text> list) {
  auto& [text, labels, disks_from_0] = list;
  return is<std::string_view>(text, list.text) && is<ct::peg_labels>(labels, list.labels) &&
         is<bool>(disks_from_0, list.disks_from_0);
}
static_assert(pins(derived<ct::labelled_text>{}));
static_assert(holder<ct::labelled_text>{"A->C", {}, true, 7}.after == 7);
static_assert(ct::labelled_text{"A->C"}.labels.empty() && !ct::labelled_text{"A->C"}.disks_from_0);

// The default file, `stdout`, is no constant.
constexpr bool pins(derived<ct::print_options> options) {
  auto& [pattern, end, file] = options;
  return is<std::string_view>(pattern, options.pattern) && is<std::string_view>(end, options.end) &&
         is<std::FILE*>(file, options.file);
}
constexpr ct::print_options usual{.file = nullptr};
static_assert(pins(derived<ct::print_options>{usual}));
static_assert(holder<ct::print_options>{"{to}", " ", nullptr, 7}.after == 7);
static_assert(usual.pattern == "{from}->{to}" && usual.end == "\n");

static_assert(std::is_empty_v<ct::type_level::move_t<1, peg::a, peg::c>>);
static_assert(std::is_aggregate_v<ct::type_level::move_t<1, peg::a, peg::c>>);

// The public classes keep their members to themselves, and so may gain more.
template <class... Class>
constexpr bool none_is_an_aggregate = (!std::is_aggregate_v<Class> && ...);

static_assert(none_is_an_aggregate<ct::distance_search, ct::game, ct::hanoi_error, ct::move_pattern,
                                   ct::position, ct::recorder<1>>);
