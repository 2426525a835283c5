// Building the bytes of a table, by recursion over variable templates.
//
// Each variable is a constant evaluation of its own, with its own step limit, and the compiler
// makes it once however often it is named. So the work is the number of different tasks, and the
// rest is copying.
#pragma once

#include "../solving/task.hpp"
#include "../vocabulary/move.hpp"
#include "codec.hpp"
#include "layout.hpp"
#include "words.hpp"

namespace cthanoi::detail {

/// A short task's moves: its one move...
template <codec Codec, task Task, class Steps = steps_of<Task>>
inline constexpr auto tile = __builtin_bit_cast(
    words<sizeof(typename Codec::code)>, Codec::encode({Task.smaller + 1, Task.from, Task.to}));

/// ...or the tiles of its steps, joined.
template <codec Codec, task Task, int... Step>
  requires(sizeof...(Step) > 0)
inline constexpr auto tile<Codec, Task, step_list<Step...>> = __builtin_bit_cast(
    layout<Codec, Task>,
    typename layout_of<Codec, Task>::pieces{{{tile<Codec, Task.step(Step)>}...}});

/// Copies each tile straight to its place. Joining all the way up would keep several copies of a
/// long table in the compiler's memory.
template <codec Codec, task Task, int... Step>
constexpr void lay(layout<Codec, Task>& out, step_list<Step...> /*steps*/) {
  if constexpr (layout_of<Codec, Task>::is_tile) {
    out = tile<Codec, Task>;
  } else {
    (lay<Codec, Task.step(Step)>(part_of<Step>(out), steps_of<Task.step(Step)>{}), ...);
  }
}

template <codec Codec, task Task>
struct laid {
  layout<Codec, Task> bytes;

  constexpr laid() { lay<Codec, Task>(bytes, steps_of<Task>{}); }
};

/// The bytes of a task that has at least one move.
template <codec Codec, task Task>
inline constexpr laid<Codec, Task> solution_bytes;

}  // namespace cthanoi::detail
