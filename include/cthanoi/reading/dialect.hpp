// Reading moves, third stage: where a list begins, and how it is written. It is worked out once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../adapting/any_move.hpp"
#include "../vocabulary/limits.hpp"
#include "kinds.hpp"
#include "record.hpp"
#include "records.hpp"

namespace cthanoi::detail {

struct dialect {
  sorter kind_of;
  records rest;  // What follows `first`.
  bool disks_from_0;

  record first{};  // The first record that is a move, or could be.
  record model{};  // The second move, whose wording has no lead-in; or else the first.
  record count{};  // Above the list.
  bool has_numeric_labels = false;
  bool has_no_disk_column = false;  // The first of three values is something else.
  std::uint64_t first_peg = 1;

  /// Whether a peg is given by a number that counts the pegs, rather than by a label.
  [[nodiscard]] constexpr bool is_counted(const value& peg) const {
    return peg.name == 0 && !has_numeric_labels;
  }
  [[nodiscard]] constexpr bool counts_pegs(const record& r) const {
    return r.is_move && is_counted(r.values[r.from]);
  }
  [[nodiscard]] constexpr bool is_json() const {
    return first.size == 3 && first.is_group && first.text.ends_with(']') && first.words == 0;
  }
  [[nodiscard]] constexpr bool fits(const record& move) const {
    return move.size == first.size && counts_pegs(move) == counts_pegs(first) &&
           counts_pegs(move) == is_counted(move.values[move.to]);
  }

  /// A disk or peg that is out of range becomes one that no puzzle has.
  [[nodiscard]] constexpr stated_move move_of(const record& r) const {
    const auto peg_of = [&](const value& v) {
      const std::uint64_t index =
          is_counted(v) ? v.number - first_peg : static_cast<std::uint64_t>(v.name - 1);
      return static_cast<peg>(index < max_pegs ? index : max_pegs);
    };
    const bool has_disk =
        r.disk >= 0 && (!has_no_disk_column || r.values[r.disk].called == role::disk);
    const std::uint64_t disk = has_disk ? r.values[r.disk].number + (disks_from_0 ? 1 : 0) : 0;
    return {{peg_of(r.values[r.from]), peg_of(r.values[r.to])},
            has_disk,
            static_cast<std::uint16_t>(disk <= kind_of.disks ? disk : 0)};
  }

  /// Passes over remarks, replies and a count. Each is compared with the next thing like a move.
  constexpr void find_first_move() {
    bool after_a_prompt = false;
    for (std::size_t to_model = 0; first = rest.next(), !first.empty(); --to_model) {
      if (to_model == 0) to_model = find_model();
      drop_lead_in();
      const kind found = after_a_prompt && is_reply(first) ? kind::remark : kind_of(first, model);
      if (found == kind::move || found == kind::spoilt) break;
      if (found == kind::count && !count.empty() &&
          count.values[0].number != first.values[0].number)
        break;
      if (found == kind::count) count = first;
      after_a_prompt = first.is_prompt();
    }
    if (!has_model()) model = first;
  }

  /// Pegs count from 0 if any is 0. The first of three values is the disk, unless no word calls it
  /// so and it counts up for more moves than there are disks, or is always as in "move 1 disk".
  constexpr void survey() {
    bool counts_up = first.size == 3 && first.disk == 0 && first.find(role::disk) < 0 &&
                     first.values[0].number <= 1 && !is_json();
    bool always_1 = counts_up && first.says(role::disk);
    bool may_find_0 = counts_pegs(first);
    records ahead = rest;
    std::uint64_t seen = 0;
    for (record r = first; (counts_up || always_1 || may_find_0) && !r.empty(); r = ahead.next()) {
      if (!r.is_move || (seen > 0 && kind_of(r, model) != kind::move)) continue;
      counts_up = counts_up && r.values[0].number == first.values[0].number + seen;
      always_1 = always_1 && r.values[0].number == 1;
      if (++seen > kind_of.disks && seen > 1 && counts_up)
        has_no_disk_column = true, counts_up = false;
      if (counts_pegs(r) && (r.values[r.from].number == 0 || r.values[r.to].number == 0))
        first_peg = 0, may_find_0 = false;
    }
    has_no_disk_column = has_no_disk_column || always_1;
  }

 private:
  /// Returns how many records ahead it is.
  constexpr std::size_t find_model() {
    records ahead = rest;
    std::size_t distance = 1;
    while (model = ahead.next(), !model.empty() && !model.is_move) ++distance;
    return distance;
  }

  [[nodiscard]] constexpr bool has_model() const {
    return !model.empty() && kind_of(model, first) == kind::move;
  }

  [[nodiscard]] constexpr bool is_reply(const record& r) const {
    const value& v = r.values[0];
    return r.terms == 1 && r.size == 1 &&
           (v.name != 0 || v.number == kind_of.disks ||
            v.number == static_cast<unsigned>(kind_of.pegs));
  }

  /// "Answer for 2: A->B" has more values than the move after it, and a mark where they end. The
  /// last of them may instead follow the mark, as the echo of a reply.
  constexpr void drop_lead_in() {
    const bool is_whole = first.is_move && !first.is_heading();
    const int extra = first.size - (has_model() ? model.size : (is_whole ? first.size : 2));
    if (extra <= 0) return;
    const bool is_echo = first.has_mark_at(extra - 1) && first.plural_at < extra &&
                         first.values[extra - 1].number == kind_of.disks;
    if (!first.has_mark_at(extra) && !is_echo) return;
    record lead_in = first;
    lead_in.size = lead_in.plural_at = extra, lead_in.arrow_at = -1;
    lead_in.arrange();
    if (lead_in.find(role::disk) >= 0 || lead_in.find(role::from) >= 0 ||
        (extra > 1 && kind_of.could_be_a_move(lead_in, first)))
      return;
    for (int i = 0; i < extra; ++i) first.erase(0);
    first.arrange();
  }
};

}  // namespace cthanoi::detail
