// The type that holds a task's bytes: all that a table's builder and its check have to agree on.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "../solving/task.hpp"
#include "codec.hpp"
#include "words.hpp"

namespace cthanoi::detail {

template <int... Step>
using step_list = std::integer_sequence<int, Step...>;

template <task Task>
using steps_of = std::make_integer_sequence<int, Task.steps()>;

template <int Step, class Layout>
struct part {
  Layout bytes;
};

/// Values end to end: a tuple with no padding, whose layout is known.
template <class... Part>
struct parts : Part... {};

/// The size of a task's moves, by the grammar alone. Tasks of one shape share this and their
/// layout, which saves the compiler a third of its work.
template <codec Codec, task Shape, class Steps = steps_of<Shape>>
inline constexpr std::size_t bytes_of = sizeof(typename Codec::code);

template <codec Codec, task Shape, int... Step>
  requires(sizeof...(Step) > 0)
inline constexpr std::size_t bytes_of<Codec, Shape, step_list<Step...>> =
    (bytes_of<Codec, Shape.step(Step).shape()> + ...);

template <codec Codec, task Shape, class Steps>
struct joined;

/// A task's moves, end to end: the layouts of its steps, or, if it is short, one flat tile. Larger
/// tiles take longer to build, and smaller ones to check.
template <codec Codec, task Shape>
struct layout_for {
  static constexpr bool is_tile = bytes_of<Codec, Shape> <= 32768;

  using pieces = joined<Codec, Shape, steps_of<Shape>>;
  using type = std::conditional_t<is_tile, words<bytes_of<Codec, Shape>>, pieces>;
};

template <codec Codec, task Task>
using layout_of = layout_for<Codec, Task.shape()>;

template <codec Codec, task Task>
using layout = typename layout_of<Codec, Task>::type;

template <codec Codec, task Shape, int... Step>
struct joined<Codec, Shape, step_list<Step...>>
    : parts<part<Step, layout<Codec, Shape.step(Step)>>...> {};

template <int Step, class Layout>
constexpr const Layout& part_of(const part<Step, Layout>& all) noexcept {
  return all.bytes;
}

template <int Step, class Layout>
constexpr Layout& part_of(part<Step, Layout>& all) noexcept {
  return all.bytes;
}

/// The code at a byte offset, from the part that has it. It is one expression with no call but the
/// recursion, as it counts against the limits of a user's own constant expression.
template <class Code, class... Part>
constexpr Code element(const parts<Part...>& all, std::size_t at, Code found = {}) noexcept {
  return void(((at < sizeof(Part) ? (found = element<Code>(all.Part::bytes, at), true)
                                  : (at -= sizeof(Part), false)) ||
               ...)),
         found;
}

}  // namespace cthanoi::detail
