// Reading moves, last stage: the records of a list are replayed as they come.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../checking/list_kind.hpp"
#include "../checking/replay.hpp"
#include "../playing/game.hpp"
#include "../vocabulary/verdict.hpp"
#include "dialect.hpp"
#include "kinds.hpp"
#include "record.hpp"

namespace cthanoi {

/// A text whose pegs or disks have the user's own names. It is a `list_of_moves`, and makes no
/// copies.
struct labelled_text {
  std::string_view text;
  peg_labels labels{};
  bool disks_from_0 = false;  ///< Whether the text calls the smallest disk 0.
};

namespace detail {

constexpr dialect dialect_of(const labelled_text& list, const game& board) {
  const int disks = board.goal().disks();
  const auto name = [&](const position& where) {
    return disks == 0 ? 0 : index_of(where.peg_of(disks)) + 1;
  };
  dialect found{
      {static_cast<std::uint64_t>(disks), board.pegs(), name(board.where()), name(board.goal())},
      records(list.text, board.pegs(), list.labels),
      list.disks_from_0};
  for (const std::string_view label : list.labels) {
    if (tokens(label, list.labels).next().kind == symbol::number) found.has_numeric_labels = true;
  }
  found.find_first_move();
  if (found.first.is_move) found.survey();
  return found;
}

/// Quotes a record on one line. One that is too long is cut between two characters.
constexpr verdict blame(verdict result, const record& r) {
  constexpr std::string_view dots = "...";
  std::string_view text = r.text.substr(r.text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  text = text.substr(0, text.find_last_not_of(" \t") + 1);
  while (text.starts_with(' ') || text.starts_with('\t') || text.starts_with(','))
    text.remove_prefix(1);
  std::size_t size = text.size();
  if (size > evidence::longest_record) size = evidence::longest_record - dots.size();
  while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;
  for (const char& c : text.substr(0, size))
    result.detail.record.append({c == '\t' || static_cast<unsigned char>(c) >= ' ' ? &c : " ", 1});
  if (size < text.size()) result.detail.record.append(dots);
  result.detail.line = r.line;
  return result;
}

constexpr verdict unreadable(const replay& so_far, const record& r) {
  const char* why = "a move is two pegs, or a disk and two pegs, with no other letter or number";
  if (r.size == 1 && r.values[0].is_number && r.arrow_at < 0) why = "a number stands alone";
  if (r.is_move) why = "this move and the first differ in their number or kind of values";
  if (r.flaw != nullptr) why = r.flaw;
  return blame({fault::unreadable, so_far.played, {.misreading = why}}, r);
}

/// Reads to the end even after an illegal move, as what follows may show that this is no one list.
constexpr verdict play_list(replay& so_far, const dialect& text) {
  records rest = text.rest;
  record illegal, miscount, closing;  // The last is the first record that may only follow the list.
  std::uint64_t moves = 0;
  for (record r = text.first; !r.empty(); r = rest.next()) {
    const kind found =
        moves > 0 ? text.kind_of(r, text.model) : (r.is_move ? kind::move : kind::spoilt);
    // Above the list, "Disk 1 is the smallest" is a legend. Below it, a disk may be on the move.
    const bool names_a_disk = found == kind::remark && r.plural_at < 0 && r.find(role::disk) >= 0;
    if (found == kind::spoilt || names_a_disk) return unreadable(so_far, r);
    if (found == kind::count && r.values[0].number != moves) miscount = r;
    if (found != kind::move) {
      if (closing.empty() && !sorter::may_stand_between_moves(r, text.model)) closing = r;
      continue;
    }
    if (!closing.empty() || !text.fits(r)) return unreadable(so_far, closing.empty() ? r : closing);
    const stated_move move = text.move_of(r);
    if (so_far.legal && !so_far.play(&move, &move + 1)) illegal = r;
    ++moves;
  }
  verdict result = so_far.result();
  if (!so_far.legal) return blame(result, illegal);
  if (!text.count.empty() && text.count.values[0].number != moves) miscount = text.count;
  if (!result || miscount.empty()) return result;
  result.fault = miscount.values[0].number > moves ? fault::unfinished : fault::too_long;
  result.detail.misreading = "its move count says otherwise";
  return blame(result, miscount);
}

template <>
struct list_kind<labelled_text> {
  static constexpr verdict judge(replay& so_far, const labelled_text& list) {
    dialect text = dialect_of(list, so_far.board);
    const bool counts_pegs = text.counts_pegs(text.first);
    // JSON triples as we write them count pegs from 0, even when no move touches that peg.
    if (counts_pegs && text.first_peg == 1 && text.is_json()) {
      text.first_peg = 0;
      if (replay trial = so_far; !play_list(trial, text)) text.first_peg = 1;
    }
    verdict result = play_list(so_far, text);
    if (counts_pegs)
      result.detail.first_peg_number = std::optional(static_cast<int>(text.first_peg));
    return result;
  }
};

template <std::convertible_to<std::string_view> Text>
struct list_kind<Text> {
  static constexpr verdict judge(replay& so_far, std::string_view text) {
    return list_kind<labelled_text>::judge(so_far, labelled_text{text, {}});
  }
};

}  // namespace detail
}  // namespace cthanoi
