// Tables of the user's own types, against a game played beside them.
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../oracles.hpp"

using ct::placed_move, ct::puzzle, ct::table_of;

constexpr placed_move itself(const placed_move& move) { return move; }

template <puzzle P>
constexpr bool has_true_heights() {
  int under[8]{};
  under[static_cast<int>(P.from)] = P.disks;
  std::size_t k = 0;
  for (const placed_move& row : table_of<P, itself>) {
    const int from = static_cast<int>(row.from), to = static_cast<int>(row.to);
    if (row.index != k || ct::disk_move(row) != ct::moves_of<P>[k++]) return false;
    if (row.from_height + 1 != under[from]-- || row.to_height != under[to]++) return false;
  }
  return k == ct::move_count(P);
}

static_assert(has_true_heights<puzzle{.disks = 0}>() && has_true_heights<puzzle{.disks = 1}>());
static_assert(has_true_heights<puzzle{.disks = 9}>() && has_true_heights<puzzle{.disks = 11}>());
static_assert(has_true_heights<puzzle{.disks = 25, .pegs = 4, .from = ct::peg::c}>());
static_assert(has_true_heights<puzzle{.disks = 3, .to = ct::peg::a}>());
static_assert(table_of<puzzle{.disks = 3}, itself>[2] ==
              placed_move{1, ct::peg::c, ct::peg::b, 2, 0, 1});

constexpr puzzle ten{.disks = 10};  // Two pages.
static_assert(ct::verified<ten, table_of<ten, itself>>);
static_assert(std::same_as<decltype(table_of<ten, itself>), const std::array<placed_move, 1023>&>);

// Rows that cannot be bit-cast, assigned or made by default.
constexpr auto target_letter = [](const ct::disk_move& move) {
  return std::string_view("ABC").substr(static_cast<std::size_t>(move.to), 1);
};
static_assert(table_of<ten, target_letter>[0] == "B" && table_of<ten, target_letter>[1022] == "C");

struct fixed {
  const std::size_t index;

  constexpr explicit fixed(const placed_move& move) : index(move.index) {}
};
constexpr auto fix = [](const placed_move& move) { return fixed(move); };
static_assert(table_of<ten, fix>[512].index == 512);

constexpr std::optional<int> if_largest(placed_move move) {
  return move.disk == 10 ? std::optional(move.to_height) : std::nullopt;
}
static_assert(table_of<ten, if_largest>[511] == 0 && !table_of<ten, if_largest>[512]);

constexpr const char* labels[] = {"left", "middle", "right"};

struct caption {
  const char* words[2];
};
constexpr caption caption_late(const placed_move& move) {
  return {{move.index < 600 ? nullptr : labels[static_cast<int>(move.to)], nullptr}};
}
static_assert(table_of<ten, caption_late>[1022].words[0] == labels[2]);

struct counted {
  int copies = 0;
  std::size_t index;

  constexpr counted(std::size_t k) : index(k) {}
  constexpr counted(const counted& other) : copies(other.copies + 1), index(other.index) {}
};
constexpr counted count(const placed_move& move) { return move.index; }
static_assert(table_of<ten, count>[1000].index == 1000);

struct bits {
  unsigned from : 2, to : 2;
};
constexpr bits squeeze(const placed_move& move) {
  return {static_cast<unsigned>(move.from) & 3U, static_cast<unsigned>(move.to) & 3U};
}
static_assert(ct::verified<ten, table_of<ten, squeeze>>);

constexpr std::array<double, 2> lift(const placed_move& move) {
  return {0.5 * move.from_height, 0.5 * move.to_height};
}
static_assert(table_of<ten, lift>[0][0] == 4.5 && table_of<ten, lift>[1022][1] == 4.5);

constexpr bool is_smallest(const placed_move& move) { return move.disk == 1; }
static_assert(table_of<ten, is_smallest>[1022] && !table_of<ten, is_smallest>[1021]);

#if !defined(__clang__) || __clang_major__ >= 17
constexpr auto immediate_height = [](const placed_move& move) consteval { return move.to_height; };
static_assert(table_of<ten, immediate_height>[1022] == 9);
#endif
