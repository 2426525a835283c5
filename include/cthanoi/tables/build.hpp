// Building the bytes of a table, by recursion over variable templates.
//
// Each variable is a constant evaluation of its own, so the compiler's limit on work starts afresh
// with it. And the compiler makes it once however often it is named. Twenty disks take a million
// moves, but have only about a hundred different tasks. So nearly all the work is copying.
#pragma once

#include "../solving/task.hpp"
#include "codec.hpp"
#include "layout.hpp"
#include "parts.hpp"
#include "words.hpp"

namespace cthanoi::detail {

/// The bytes of a task that fits a tile: the code of its one move...
template <codec Codec, task Task, class Steps = steps_of<Task>>
inline constexpr auto tile =
    __builtin_bit_cast(words<sizeof(typename Codec::code)>, Codec::encode(move_of(Task)));

/// ...or the tiles of its steps. They are put end to end in a struct, whose bytes are then cast to
/// one flat tile. For two disks, at a byte a move:
///
///     layout_by_steps    { {A->B}, {A->C}, {B->C} }    three tiles of one byte
///     layout             {  A->B,   A->C,   B->C  }    one tile of three
///
/// The three pairs of braces are for the struct, its base `parts`, and each `part`. The struct is
/// given no name, as the compiler would then keep it as well as the tile.
template <codec Codec, task Task, int... Step>
  requires(sizeof...(Step) > 0)
inline constexpr auto tile<Codec, Task, step_list<Step...>> = __builtin_bit_cast(
    layout<Codec, Task>, layout_by_steps<Codec, Task>{{{tile<Codec, Task.step(Step)>}...}});

/// Fills in the bytes of a task of any length, by copying each tile straight to its place. To join
/// long tasks as tiles are joined would keep several copies of a table in the compiler's memory.
template <codec Codec, task Task, int... Step>
constexpr void lay_tiles(layout<Codec, Task>& out, step_list<Step...> /*steps*/) {
  if constexpr (fits_a_tile<Codec, Task>) {
    out = tile<Codec, Task>;
  } else {
    (lay_tiles<Codec, Task.step(Step)>(part_of<Step>(out), steps_of<Task.step(Step)>{}), ...);
  }
}

/// A constructor fills the bytes where they are. A function would have to return a copy.
template <codec Codec, task Task>
struct built_table {
  layout<Codec, Task> bytes;

  constexpr built_table() { lay_tiles<Codec, Task>(bytes, steps_of<Task>{}); }
};

/// The bytes of a task that has at least one move. They have not been checked yet.
template <codec Codec, task Task>
inline constexpr built_table<Codec, Task> solution_bytes;

}  // namespace cthanoi::detail
