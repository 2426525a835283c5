// The type that holds a task's bytes: all that a table's builder and its check have to agree on.
//
// The moves of a short task are one flat block of `words`, which is called a *tile*. Those of a
// long task are a struct with a member for each of its steps. Neither has padding, so the bytes are
// always the task's moves in order. For example, at a byte a move:
//
//     16 disks = { a tile of 15 disks, a tile of one move, a tile of 15 disks }
#pragma once

#include <cstddef>
#include <type_traits>

#include "../solving/task.hpp"
#include "codec.hpp"
#include "parts.hpp"
#include "words.hpp"

namespace cthanoi::detail {

// A variable template that recurses over tasks, here and in build.hpp and check.hpp, has two
// halves. The primary template is the base case, and its last parameter is `steps_of` the task by
// default. A specialisation for `step_list<Step...>` is the recursive case, and expands that pack
// to reach the steps.
//
// A parameter named `Shape` takes a task's `shape()`. Many tasks have one shape, so they share one
// instantiation, which saves the compiler a third of its work.

/// How many bytes a task's moves take: those of its one move...
template <codec Codec, task Shape, class Steps = steps_of<Shape>>
inline constexpr std::size_t byte_count = sizeof(typename Codec::code);

/// ...or the sum over its steps.
template <codec Codec, task Shape, int... Step>
  requires(sizeof...(Step) > 0)
inline constexpr std::size_t byte_count<Codec, Shape, step_list<Step...>> =
    (byte_count<Codec, Shape.step(Step).shape()> + ...);

/// Larger tiles take longer to build, and smaller ones take longer to check.
inline constexpr std::size_t largest_tile = 32768;

/// The layouts of a task's steps, end to end. It is defined below, once `layout` is.
template <codec Codec, task Shape, class Steps>
struct step_layouts;

/// Chooses a layout: `words` for a short task, and the layouts of its steps for a long one.
/// `layout`, `fits_a_tile` and `layout_by_steps` are only short ways to ask it. The recursion goes
/// round like this:
///
///     layout of a task  ->  layout_for_shape  ->  step_layouts  ->  layout of each step
///
/// It ends at a tile, because to name `step_layouts` does not yet make the compiler look inside it.
///
/// `is_tile` would be neater as a default template argument, but g++ 12 and 16 can crash on that.
template <codec Codec, task Shape>
struct layout_for_shape {
  static constexpr bool is_tile = byte_count<Codec, Shape> <= largest_tile;

  using by_steps = step_layouts<Codec, Shape, steps_of<Shape>>;
  using type = std::conditional_t<is_tile, words<byte_count<Codec, Shape>>, by_steps>;
};

/// The type in which a task's moves are stored.
template <codec Codec, task Task>
using layout = typename layout_for_shape<Codec, Task.shape()>::type;

template <class Codec, task Task>
concept fits_a_tile = layout_for_shape<Codec, Task.shape()>::is_tile;

/// The same bytes with a member for each step, even if the task fits a tile.
template <codec Codec, task Task>
using layout_by_steps = typename layout_for_shape<Codec, Task.shape()>::by_steps;

template <codec Codec, task Shape, int... Step>
struct step_layouts<Codec, Shape, step_list<Step...>>
    : parts<part<Step, layout<Codec, Shape.step(Step)>>...> {};

}  // namespace cthanoi::detail
