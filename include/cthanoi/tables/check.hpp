// Checking every stored move of a table, while working through only a few of them.
//
// The stored bytes are cut into pieces, down to single moves, and their effects are put together
// again. The grammar only says where to cut: a wrong cut can fail a table but cannot pass one.
//
// A tile is a template argument, so the compiler itself compares it, word for word, with those that
// it has met, and works only on one that differs.
#pragma once

#include "../solving/task.hpp"
#include "codec.hpp"
#include "effect.hpp"
#include "layout.hpp"

namespace cthanoi::detail {

template <class Pieces, auto Tile>
inline constexpr auto cut = __builtin_bit_cast(Pieces, Tile);

/// The effect of a tile: that of its one move...
template <codec Codec, task Task, auto Tile, class Steps = steps_of<Task>>
inline constexpr effect effect_of =
    effect_of_move(Codec::decode(__builtin_bit_cast(typename Codec::code, Tile)));

/// ...or those of its pieces, in turn.
template <codec Codec, task Task, auto Tile, int... Step>
  requires(sizeof...(Step) > 0)
inline constexpr effect effect_of<Codec, Task, Tile, step_list<Step...>> =
    in_turn(effect_of<Codec, Task.step(Step),
                      part_of<Step>(cut<typename layout_of<Codec, Task>::pieces, Tile>)>...);

// A longer piece is too large to copy, and clang 14 takes no reference to a member as a template
// argument. So it is named by its path from the table.
template <const auto& Stored>
struct whole {
  static constexpr const auto& get() noexcept { return Stored.bytes; }
};

template <class Path, int Step>
struct inside {
  static constexpr const auto& get() noexcept { return part_of<Step>(Path::get()); }
};

template <codec Codec, task Task, class Path, class Steps = steps_of<Task>>
inline constexpr effect effect_at = effect_of<Codec, Task, Path::get()>;

template <codec Codec, task Task, class Path, int... Step>
  requires(!layout_of<Codec, Task>::is_tile)
inline constexpr effect effect_at<Codec, Task, Path, step_list<Step...>> =
    in_turn(effect_at<Codec, Task.step(Step), inside<Path, Step>>...);

}  // namespace cthanoi::detail
