// The ways in which one list can be read. It is called wrong only if it is wrong in all of them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../checking/replay.hpp"
#include "../playing/game.hpp"
#include "../vocabulary/fault.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/stated_move.hpp"
#include "lexer.hpp"
#include "list_reader.hpp"
#include "matcher.hpp"
#include "maybe.hpp"
#include "pattern.hpp"
#include "setting.hpp"
#include "token.hpp"

namespace cthanoi::detail::reading {

/// How the values of a list name pegs and disks.
struct naming {
  peg_naming pegs{};
  bool disks_from_0 = false;

  /// A move with no source starts from where its disk is on the board.
  [[nodiscard]] constexpr stated_move state(const written_move& move, const game& board) const {
    stated_move stated{{pegs.peg_of(move.source), pegs.peg_of(move.target)}};
    const token& disk = move.disk;
    if (!disk.is_a_value()) return stated;

    const std::uint64_t offset = disks_from_0 ? 1 : 0;
    const auto disks = static_cast<std::uint64_t>(board.goal().disks());
    const bool is_in_range = disk.number <= disks && disk.number + offset <= disks;
    stated.has_disk = true;
    stated.disk = is_in_range ? static_cast<std::uint16_t>(disk.number + offset) : no_disk;
    if (!move.source.is_a_value())
      stated.from = is_in_range && stated.disk > 0 ? board.where().peg_of(stated.disk) : peg::a;
    return stated;
  }
};

/// A list as it stands in a text.
struct written_list {
  lexer first_move;
  wording forms;
  naming names{};
  bool may_begin_with_a_title = false;
  std::uint32_t letters = 0;  // Those of its pegs, with one bit for each.
};

struct alternative {
  pattern form{};  // The list's first, perhaps with other roles.
  naming names{};
  bool has_a_title = false;
};

class alternatives {
 public:
  constexpr alternatives(const written_list& list, const setting& puzzle)
      : list_(list), puzzle_(puzzle) {
    for (std::size_t k = 0; k < list.forms.begin()->size; ++k) {
      if (list.forms.begin()->parts[k].may_be.any()) ways_to_give_roles_ *= roles;
    }
    for (std::size_t letter = 0; letter < letters_in_the_alphabet; ++letter) {
      if ((list.letters >> letter & 1U) != 0) letters_[letter_count_++] = letter;
    }
  }

  /// The first other reading in which the list is a solution. Way 0 of each choice is the plain
  /// one.
  [[nodiscard]] constexpr maybe<alternative> that_solves() const {
    const bool disks_are_open = puzzle_.numbers == disk_numbers::unsaid;
    for (std::size_t by_roles = 0; by_roles <= ways_to_give_roles_; ++by_roles) {
      alternative other{*list_.forms.begin(), list_.names};
      if (by_roles > 0 && !give_other_roles(other.form, by_roles - 1)) continue;
      for (std::size_t by_pegs = 0; by_pegs < ways_to_name_pegs(); ++by_pegs) {
        other.names.pegs = name_pegs(by_pegs);
        for (const bool from_0 : {false, true}) {
          for (const bool has_a_title : {false, true}) {
            if (from_0 && (!disks_are_open || other.form.count(role::disk) == 0)) continue;
            if (has_a_title && !list_.may_begin_with_a_title) continue;
            if (by_roles == 0 && by_pegs == 0 && !from_0 && !has_a_title) continue;
            other.names.disks_from_0 = list_.names.disks_from_0 || from_0;
            other.has_a_title = has_a_title;
            if (solves(other)) return other;
          }
        }
      }
    }
    return {};
  }

 private:
  static constexpr std::size_t roles = 4;

  [[nodiscard]] constexpr bool solves(const alternative& other) const {
    game board = puzzle_.start;
    const wording forms = list_.forms.size == 1 ? wording{&other.form} : list_.forms;
    list_reader reader(list_.first_move, forms, puzzle_);
    if (other.has_a_title) reader.next();
    while (reader.next()) {
      if (board.play(other.names.state(reader.move, board)) != fault::none) return false;
    }
    return board.solved();
  }

  /// `way` is a number in base 4, with one digit for the role of each open value. Returns whether
  /// that makes a new pattern, and a sound one.
  static constexpr bool give_other_roles(pattern& form, std::size_t way) {
    bool is_new = false;
    for (std::size_t k = 0; k < form.size; ++k) {
      part& each = form.parts[k];
      if (!each.may_be.any()) continue;
      const role other = every_role[way % roles];
      way /= roles;
      if (!each.may_be.has(other)) return false;
      is_new = is_new || other != each.role;
      each.role = other;
    }
    // "Move 1 to 2" may name a disk and its target, but a bare "1 2" is two pegs.
    const std::size_t sources = form.count(role::source);
    const bool has_each_once =
        sources <= 1 && form.count(role::target) == 1 && form.count(role::disk) <= 1;
    return is_new && has_each_once && form.says_enough() &&
           (sources == 1 || form.fixes_the_target());
  }

  /// Letters are another set of names if there is one for each peg, or if none is a usual name.
  [[nodiscard]] constexpr bool may_be_other_letters() const {
    if (puzzle_.has_labels || letter_count_ == 0 || letter_count_ > puzzle_.pegs) return false;
    const bool all_are_usual = letters_[letter_count_ - 1] < puzzle_.pegs;
    return !all_are_usual && (letter_count_ == puzzle_.pegs || letters_[0] >= puzzle_.pegs);
  }

  [[nodiscard]] constexpr std::size_t ways_to_name_pegs() const {
    if (list_.names.pegs.counts()) return 2;
    return may_be_other_letters() ? 1 + 2 * letter_count_ * letter_count_ : 1;
  }

  /// Other letters are tried with each as the first peg, each as the last, and the rest between
  /// them in either direction. Up to four pegs, that is every order.
  [[nodiscard]] constexpr peg_naming name_pegs(std::size_t way) const {
    using by = peg_naming::by;
    const peg_naming& plain = list_.names.pegs;
    if (way == 0) return plain;
    if (plain.counts())
      return {plain.scheme == by::numbers_from_0 ? by::numbers_from_1 : by::numbers_from_0};

    const std::size_t order = way - 1;
    const bool is_backwards = order % 2 == 1;
    const std::size_t first = order / 2 / letter_count_;
    const std::size_t last = order / 2 % letter_count_;
    peg_naming other{by::other_letters};
    std::uint64_t between = 0;
    for (std::size_t k = 0; k < letter_count_; ++k) {
      std::uint64_t index = k == first ? 0 : puzzle_.pegs - 1;
      if (k != first && k != last) index = is_backwards ? puzzle_.pegs - 1 - ++between : ++between;
      other.place_of_letter[letters_[k]] = static_cast<std::uint8_t>(index + 1);
    }
    return other;
  }

  const written_list& list_;
  const setting& puzzle_;
  std::size_t ways_to_give_roles_ = 1;
  std::size_t letters_[letters_in_the_alphabet]{};  // In the order of the alphabet.
  std::size_t letter_count_ = 0;
};

/// Whether a paragraph of several moves is a solution by itself.
constexpr bool has_a_right_paragraph(const written_list& list, const setting& puzzle) {
  list_reader reader(list.first_move, list.forms, puzzle);
  for (bool has_more = reader.next(); has_more;) {
    replay paragraph{puzzle.start};
    do {
      const stated_move move = list.names.state(reader.move, paragraph.board);
      paragraph.play(&move, &move + 1);
      has_more = reader.next();
    } while (has_more && !reader.begins_a_paragraph);
    if (paragraph.legal && paragraph.played > 1 && paragraph.board.solved()) return true;
  }
  return false;
}

}  // namespace cthanoi::detail::reading
