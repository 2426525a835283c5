// Checking that a table's stored bytes are a legal solution.
//
// The bytes are cut into a *piece* for each step of the task, and those pieces again, down to
// single moves. Then the `effect`s of the pieces are put together. The grammar says only where to
// cut, so a mistake in it can fail a right table but cannot pass a wrong one.
//
// That covers every move, and yet it is quick. The bytes of a piece are a template argument, and
// equal arguments name the same instantiation. So the compiler works on each different piece only
// once.
#pragma once

#include "../solving/task.hpp"
#include "codec.hpp"
#include "effect.hpp"
#include "layout.hpp"
#include "parts.hpp"

namespace cthanoi::detail {

/// The same bytes as `Tile`, with a member for each piece. This undoes the cast in build.hpp.
template <class BySteps, auto Tile>
inline constexpr auto pieces_of = __builtin_bit_cast(BySteps, Tile);

/// The effect of a tile: that of its one move...
template <codec Codec, task Task, auto Tile, class Steps = steps_of<Task>>
inline constexpr effect effect_of_tile =
    effect_of_move(Codec::decode(__builtin_bit_cast(typename Codec::code, Tile)));

/// ...or those of its pieces, in turn. Each piece is itself a tile, of the task `Task.step(Step)`.
/// It is copied into the template argument, so equal bytes meet wherever in the table they lie.
template <codec Codec, task Task, auto Tile, int... Step>
  requires(sizeof...(Step) > 0)
inline constexpr effect effect_of_tile<Codec, Task, Tile, step_list<Step...>> =
    in_turn(effect_of_tile<Codec, Task.step(Step),
                           part_of<Step>(pieces_of<layout_by_steps<Codec, Task>, Tile>)>...);

// A piece that is longer than a tile is too large to copy into a template argument, and clang 14
// does not take a reference to a member as one. So the piece is named by a type, which is its
// *path* from the table. `path_to_step<path_to_table<table>, 2>::bytes()` is the table's third
// step.

template <const auto& Stored>
struct path_to_table {
  static constexpr const auto& bytes() noexcept { return Stored.bytes; }
};

template <class Path, int Step>
struct path_to_step {
  static constexpr const auto& bytes() noexcept { return part_of<Step>(Path::bytes()); }
};

/// The effect of the piece at a path: that of a tile...
template <codec Codec, task Task, class Path, class Steps = steps_of<Task>>
inline constexpr effect effect_at = effect_of_tile<Codec, Task, Path::bytes()>;

/// ...or, if it is longer, those of its steps, in turn.
template <codec Codec, task Task, class Path, int... Step>
  requires(!fits_a_tile<Codec, Task>)
inline constexpr effect effect_at<Codec, Task, Path, step_list<Step...>> =
    in_turn(effect_at<Codec, Task.step(Step), path_to_step<Path, Step>>...);

}  // namespace cthanoi::detail
