// The members of every public struct. A structured binding needs a name for each, so a member that
// is added, removed or moved breaks a user's program, and this file.
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cthanoi/print.hpp>
#include <string_view>
#include <type_traits>

namespace ct = cthanoi;
using ct::peg;

/// Whether a name in a structured binding is this very member, and has this type.
template <class Type, class Member>
constexpr bool is(Member& bound, Member& member) {
  return std::is_same_v<Type, Member> && &bound == &member;
}

constexpr bool pins(ct::peg_move move) {
  auto& [from, to] = move;
  return is<peg>(from, move.from) && is<peg>(to, move.to);
}
static_assert(pins(ct::peg_move{}));

constexpr bool pins(ct::disk_move move) {
  auto& [disk, from, to] = move;
  return is<std::uint16_t>(disk, move.disk) && is<peg>(from, move.from) && is<peg>(to, move.to);
}
static_assert(pins(ct::disk_move{}));

constexpr bool pins(ct::placed_move move) {
  auto& [disk, from, to, index, from_height, to_height] = move;
  return is<std::uint16_t>(disk, move.disk) && is<peg>(from, move.from) && is<peg>(to, move.to) &&
         is<std::size_t>(index, move.index) && is<int>(from_height, move.from_height) &&
         is<int>(to_height, move.to_height);
}
static_assert(pins(ct::placed_move{}));

constexpr bool pins(ct::puzzle problem) {
  auto& [disks, pegs, from, to, rules] = problem;
  return is<int>(disks, problem.disks) && is<int>(pegs, problem.pegs) &&
         is<peg>(from, problem.from) && is<peg>(to, problem.to) &&
         is<ct::move_rules>(rules, problem.rules);
}
static_assert(pins(ct::puzzle{}));

// What a member called `detail` holds may change, but it stays one member, and the last.
constexpr bool pins(ct::move_rules rules) {
  auto& [detail] = rules;
  return &detail == &rules.detail;
}
static_assert(pins(ct::move_rules{}));

constexpr bool pins(ct::verdict result) {
  auto& [fault, moves_played, detail] = result;
  return is<ct::fault>(fault, result.fault) &&
         is<std::uint64_t>(moves_played, result.moves_played) && &detail == &result.detail;
}
static_assert(pins(ct::verdict{}));

constexpr bool pins(ct::labelled_text list) {
  auto& [text, labels, disks_from_0] = list;
  return is<std::string_view>(text, list.text) && is<ct::peg_labels>(labels, list.labels) &&
         is<bool>(disks_from_0, list.disks_from_0);
}
static_assert(pins(ct::labelled_text{}));

constexpr bool pins(ct::print_options options) {
  auto& [pattern, end, file] = options;
  return is<std::string_view>(pattern, options.pattern) && is<std::string_view>(end, options.end) &&
         is<std::FILE*>(file, options.file);
}
static_assert(pins(ct::print_options{.file = nullptr}));  // The default, `stdout`, is no constant.
