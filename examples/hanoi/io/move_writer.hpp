// Writing many moves by a pattern, quickly.
//
// To go through the pattern for every move is slow, and a solution repeats a few different moves
// millions of times. So the writer remembers the text of each move that it has met, and copies it.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <cthanoi/cthanoi.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "../asking/peg_names.hpp"
#include "input.hpp"
#include "output.hpp"

namespace program {

class move_writer {
 public:
  /// It refers to its arguments, and makes no copies.
  move_writer(std::string_view pattern, std::string_view end, ct::peg_labels names)
      : pattern_(pattern), end_(end), names_(names), has_step_(shows_the_step(pattern_)) {}

  /// Writes the moves from `first` up to `last`. `skipped` moves come before them, for {step}.
  template <class Iterator>
  void write(const Iterator& first, const Iterator& last, const big_int& skipped, output& out) {
    step_ = skipped.str();

    // The loop touches only locals. A write of characters might change any member, for all that the
    // optimiser knows, so it would load each member again after every move.
    memo* const memos = memos_.data();
    std::array<char, batch_size + longest_memo> batch;
    std::size_t used = 0;
    const auto hand_over = [&] {
      out.append({batch.data(), used});
      used = 0;
    };

    for (Iterator next = first, end = last; next != end; ++next) {
      const ct::disk_move move = *next;
      memo& known = memos[slot_for(move)];
      if (known.key != key_of(move)) [[unlikely]] {
        hand_over();
        write_afresh(move, known, out);
        continue;
      }
      // A copy of fixed size is a few instructions. What is too much is overwritten by the next.
      std::memcpy(&batch[used], known.text.data(), longest_memo);
      used += known.size;
      if (used >= batch_size) hand_over();
    }
    hand_over();
  }

 private:
  static constexpr std::size_t longest_memo = 32;
  static constexpr std::size_t batch_size = 8192;
  static constexpr int slot_bits = 12;

  /// The text of one move.
  struct memo {
    std::uint32_t key = 0;  // No move of a solution has this key, as none is of disk 0.
    std::uint32_t size = 0;
    std::array<char, longest_memo> text{};
  };

  static std::uint32_t key_of(ct::disk_move move) { return std::bit_cast<std::uint32_t>(move); }

  /// Fibonacci hashing: the top bits of this product differ widely for keys that are close.
  static std::uint32_t slot_for(ct::disk_move move) {
    constexpr std::uint32_t two_to_32_over_golden_ratio = 0x9E37'79B1;
    return (key_of(move) * two_to_32_over_golden_ratio) >> (32 - slot_bits);
  }

  static bool shows_the_step(const ct::move_pattern& pattern) {
    std::string at_step_1;
    std::string at_step_2;
    pattern.write_to(at_step_1, ct::disk_move{}, 1);
    pattern.write_to(at_step_2, ct::disk_move{}, 2);
    return at_step_1 != at_step_2;
  }

  /// Adds one to a decimal number of any length.
  static void increment(std::string& digits) {
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
      if (*digit != '9') {
        ++*digit;
        return;
      }
      *digit = '0';
    }
    digits.insert(digits.begin(), '1');
  }

  /// Writes a move by the pattern, and remembers its text unless that is too long or has the step.
  void write_afresh(ct::disk_move move, memo& slot, output& out) {
    if (has_step_) increment(step_);
    text_.clear();
    pattern_.write_to(text_, move, step_, names_);
    text_ += end_;
    out.append(text_);

    if (has_step_ || text_.size() > longest_memo) return;
    slot.key = key_of(move);
    slot.size = static_cast<std::uint32_t>(text_.size());
    text_.copy(slot.text.data(), text_.size());
  }

  ct::move_pattern pattern_;
  std::string_view end_;
  ct::peg_labels names_;
  bool has_step_;
  std::string step_;  // In digits, as it may have any size.
  std::string text_;  // A member, so that its memory is used again.
  std::vector<memo> memos_ = std::vector<memo>(std::size_t{1} << slot_bits);
};

}  // namespace program
