// Checking every stored move of a table, while working through only a few of them.
//
// The stored bytes are cut into pieces, and those into pieces, down to single moves. Then the
// `effect`s of the pieces are put together again. The grammar says only where to cut, so a mistake
// in it can fail a right table but cannot pass a wrong one.
//
// It is quick because a tile is a template argument. The compiler compares each tile, word for
// word, with those that it has met, and works only on one that differs.
#pragma once

#include "../solving/task.hpp"
#include "codec.hpp"
#include "effect.hpp"
#include "layout.hpp"
#include "parts.hpp"

namespace cthanoi::detail {

/// A tile's bytes as a smaller tile for each step. `BySteps` is its task's `layout_by_steps`.
template <class BySteps, auto Tile>
inline constexpr auto cut = __builtin_bit_cast(BySteps, Tile);

/// The effect of a tile: that of its one move...
template <codec Codec, task Task, auto Tile, class Steps = steps_of<Task>>
inline constexpr effect effect_of_tile =
    effect_of_move(Codec::decode(__builtin_bit_cast(typename Codec::code, Tile)));

/// ...or those of its pieces, in turn.
template <codec Codec, task Task, auto Tile, int... Step>
  requires(sizeof...(Step) > 0)
inline constexpr effect effect_of_tile<Codec, Task, Tile, step_list<Step...>> =
    in_turn(effect_of_tile<Codec, Task.step(Step),
                           part_of<Step>(cut<layout_by_steps<Codec, Task>, Tile>)>...);

// A piece that is longer than a tile is too large to copy into a template argument, and clang 14
// does not take a reference to a member as one. So the piece is named by a type, which is its
// *path* from the table. `step_of<whole<table>, 2>::bytes()` is the table's third step.

template <const auto& Stored>
struct whole {
  static constexpr const auto& bytes() noexcept { return Stored.bytes; }
};

template <class Path, int Step>
struct step_of {
  static constexpr const auto& bytes() noexcept { return part_of<Step>(Path::bytes()); }
};

/// The effect of the piece at a path: that of a tile...
template <codec Codec, task Task, class Path, class Steps = steps_of<Task>>
inline constexpr effect effect_at = effect_of_tile<Codec, Task, Path::bytes()>;

/// ...or, if it is longer, those of its steps, in turn.
template <codec Codec, task Task, class Path, int... Step>
  requires(!fits_a_tile<Codec, Task>)
inline constexpr effect effect_at<Codec, Task, Path, step_list<Step...>> =
    in_turn(effect_at<Codec, Task.step(Step), step_of<Path, Step>>...);

}  // namespace cthanoi::detail
