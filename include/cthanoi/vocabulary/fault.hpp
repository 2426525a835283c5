// The ways in which a list of moves can be wrong.
#pragma once

#include <cstdint>
#include <string_view>

#include "../paging/answers.hpp"

namespace cthanoi {

/// Why a list of moves is not a solution. A move that is wrong in several ways gets the first of
/// them in this order.
enum class fault : std::uint8_t {
  none,
  no_such_peg,
  no_such_disk,
  same_peg,
  empty_peg,
  disk_not_on_top,
  larger_on_smaller,
  unfinished,
  too_long,
  unreadable,
  forbidden_move,
};

namespace detail {

template <>
inline constexpr bool zero_is_no_error<fault> = true;

/// What is to blame for a fault: one move, the list as a whole, or a line of text.
enum class culprit : std::uint8_t { move, list, line };

struct fault_facts {
  std::string_view name;
  culprit blames;
  std::string_view sentence;  // text/sentence.hpp fills in the fields in braces.
};

/// The one table of faults. It is a switch so that the compiler warns of one that is left out.
constexpr fault_facts facts_of(fault which) noexcept {
  switch (which) {
    case fault::none:
      return {"none", culprit::list, "Solved in {played}"};
    case fault::no_such_peg:
      return {"no_such_peg", culprit::move,
              "Move {step} names a peg that does not exist, as the pegs are {first} to {last}"};
    case fault::no_such_disk:
      return {"no_such_disk", culprit::move,
              "Move {step} names a disk that does not exist, as the puzzle has {disks}, numbered "
              "from 1"};
    case fault::same_peg:
      return {"same_peg", culprit::move, "Move {step} goes from peg {from} to the same peg"};
    case fault::empty_peg:
      return {"empty_peg", culprit::move, "Move {step} takes from peg {from}, which is empty"};
    case fault::disk_not_on_top:
      return {
          "disk_not_on_top", culprit::move,
          "Move {step} takes disk {disk} from peg {from}, but the top disk there is disk {top}"};
    case fault::larger_on_smaller:
      return {"larger_on_smaller", culprit::move,
              "Move {step} puts disk {top} on the smaller disk {under} on peg {to}"};
    case fault::unfinished:
      return {"unfinished", culprit::list,
              "After {played} the puzzle is unfinished: disk {disk} is on peg {from}, not on peg "
              "{to}"};
    case fault::too_long:
      return {"too_long", culprit::list, "Solved in {played}, but it can be done in {shortest}"};
    case fault::unreadable:
      return {"unreadable", culprit::line, "The text is unreadable after {played}: {misreading}"};
    case fault::forbidden_move:
      return {"forbidden_move", culprit::move,
              "Move {step} goes from peg {from} to peg {to}, which the rules forbid"};
  }
  return {"unknown", culprit::list, "The fault is unknown"};
}

}  // namespace detail
}  // namespace cthanoi
