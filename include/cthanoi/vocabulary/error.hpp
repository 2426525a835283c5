// How the library refuses bad input, in the compiler and at run time.
#pragma once

#include <exception>

#include "compilers.hpp"

// A function that can refuse its input throws in one file, and traps in another that is built with
// -fno-exceptions. The linker keeps only one copy of an inline function, so the two copies need
// different names. This mark adds a tag to the name of the copy that traps.
//
// A function has the mark if a user's input can make it reach an `error` function. It needs none if
// the error cannot happen, as when it asks a position only about the disks that it has. Nor does
// one of ours that is always inlined, or one that returns a marked class, whose tag it takes.
// Values and tables have no mark, so both kinds of file share them. Three helper classes are marked
// as a whole: `move_iterator`, `call_replay` and `file_sink`. Microsoft's ABI has no such tags, so
// there the two kinds of file must not be mixed.
#if !defined(__cpp_exceptions) && __has_cpp_attribute(gnu::abi_tag)
#define CTHANOI_MAY_REFUSE [[gnu::abi_tag("no_exceptions")]]
#else
#define CTHANOI_MAY_REFUSE
#endif

namespace cthanoi {

/// Thrown at run time for input that the library cannot answer. A wrong solution is no error: it
/// is a `verdict`.
class hanoi_error : public std::exception {
 public:
  /// `message` is not copied, so that nothing allocates: it must outlive the error.
  explicit hanoi_error(const char* message CTHANOI_DETAIL_LIFETIME_BOUND) noexcept
      : message_(message) {}

  [[nodiscard]] const char* what() const noexcept override { return message_; }

 private:
  const char* message_;
};

// One function for each cause. None is constexpr, so reaching one in a constant expression is a
// compile error, and the compiler quotes its name.
namespace detail::error {

/// Throws, or without exceptions calls the user's handler and traps.
[[noreturn]] CTHANOI_MAY_REFUSE inline void stop([[maybe_unused]] const char* message) {
#ifdef __cpp_exceptions
  throw hanoi_error(message);
#else
#ifdef CTHANOI_ON_ERROR
  CTHANOI_ON_ERROR(message);
#endif
#ifdef __GNUC__
  __builtin_trap();  // Unlike std::terminate, it needs no run-time library.
#else
  std::terminate();
#endif
#endif
}

[[noreturn]] CTHANOI_MAY_REFUSE inline void disks_must_not_be_negative() {
  stop("the number of disks must not be negative");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void at_least_3_pegs_are_needed() {
  stop("at least 3 pegs are needed");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void at_most_255_disks_are_supported() {
  stop("sequences and positions take at most 255 disks");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void at_most_255_pegs_are_supported() {
  stop("sequences and positions take at most 255 pegs");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void disks_and_pegs_must_fit_an_int() {
  stop("the numbers of disks and pegs must fit an int");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void no_such_peg() {
  stop("no such peg: it is not one of the puzzle's pegs");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void no_such_disk() {
  stop("no such disk: disks are numbered from 1 to the number of disks, at most 255");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void peg_letter_must_be_A_to_Z() {
  stop("a peg letter must be one of A to Z");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void move_count_does_not_fit_the_integer_type() {
  stop("the move count does not fit the integer type (64 bits hold 64 disks on three pegs)");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void index_is_outside_the_sequence() {
  stop("the index is outside the sequence: it is negative or past the end");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void iterator_difference_does_not_fit_64_signed_bits() {
  stop(
      "the iterator difference does not fit 64 signed bits; use size() and [k], or "
      "views::counted(begin(), n) for the first n moves");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void start_and_goal_differ_in_number_of_disks() {
  stop("the start and the goal differ in their number of disks");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void position_and_puzzle_differ_in_number_of_disks() {
  stop("the position and the puzzle differ in their number of disks");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void routes_take_3_pegs_only() {
  stop("routes take 3 pegs only: with more, use distance_table or distance_search");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void hints_with_rules_or_more_pegs_need_a_distance_search() {
  stop("with rules or more than 3 pegs, a hint needs a search: use distance_search(game, storage)");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void cost_does_not_fit_the_integer_type() {
  stop("a cost, or a sum of costs, does not fit the integer type");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void
a_cost_for_so_many_moves_must_be_const_and_not_remember() {
  stop(
      "a cost that remembers earlier moves takes at most 1048575 moves, and one whose call is not "
      "const 4294967295 (in the compiler, 1023 for both); for more, use for_each_move");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void each_rule_must_be_two_different_peg_letters() {
  stop("each rule must be two different peg letters, as in AB,BC,CA");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void listed_rules_take_pegs_A_to_P_only() {
  stop("a list of rules takes at most 16 pegs, A to P");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void rules_name_a_peg_that_the_puzzle_lacks() {
  stop("the rules name a peg that the puzzle lacks");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void rules_must_let_every_peg_reach_every_other() {
  stop("the rules must let a disk reach every peg from every other");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void restricted_moves_on_more_than_3_pegs_need_a_search() {
  stop("restricted moves on more than 3 pegs need a search: use distance_table or distance_search");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void a_search_takes_at_most_16777216_positions() {
  stop(
      "a search takes at most 16777216 positions (15 disks on three pegs, 12 on four), or 1048576 "
      "on more than 64 pegs, or 4095 with 16-bit addresses");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void storage_is_smaller_than_words_for_says() {
  stop("the storage is too small for the search: distance_search::words_for gives its size");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void recorder_is_too_small_for_the_moves() {
  stop("the recorder is too small for the moves: raise its capacity");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void recursion_has_no_base_case_or_is_over_160_deep() {
  stop(
      "the recursion has no base case, or is more than 512 calls deep (in the compiler, 160; in "
      "WebAssembly, 80)");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void recursion_has_more_moves_than_64_bits_can_count() {
  stop("the recursion has more moves than 64 bits can count (64 disks on three pegs)");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void text_is_longer_than_its_capacity() {
  stop("the text is longer than its capacity");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void pattern_has_an_unknown_field_or_a_lone_brace() {
  stop("a pattern's fields are {disk}, {from}, {to} and {step}; write {{ and }} for braces");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void pattern_needs_a_disk_that_the_move_lacks() {
  stop("the pattern has {disk}, but the move has no disk number");
}
[[noreturn]] CTHANOI_MAY_REFUSE inline void output_could_not_be_written() {
  stop("the output could not be written");
}

}  // namespace detail::error
}  // namespace cthanoi
