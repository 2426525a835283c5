// Values end to end in memory. A `std::tuple` would not do, as it cannot be bit-cast.
#pragma once

#include <cstddef>

#include "words.hpp"

namespace cthanoi::detail {

/// Its index makes it a type of its own, even beside another part with the same layout.
template <int Index, class Layout>
struct part {
  Layout bytes;
};

/// A struct cannot have a pack of members, but it can have a pack of base classes.
template <class... Part>
struct parts : Part... {};

// Compilers lay base classes out in the order of the list. The standard does not promise it, and a
// table's check could not notice, so it is tested here.
using two_parts = parts<part<0, char>, part<1, char>>;
static_assert(__builtin_bit_cast(words<2>, two_parts{{'a'}, {'b'}}).left[0] == 'a',
              "cthanoi: this compiler does not lay base classes out in order");

/// `part_of<1>(all)` is the second part. The compiler finds the one base class with that index.
template <int Index, class Layout>
constexpr const Layout& part_of(const part<Index, Layout>& all) noexcept {
  return all.bytes;
}

template <int Index, class Layout>
constexpr Layout& part_of(part<Index, Layout>& all) noexcept {
  return all.bytes;
}

template <class... Layout>
constexpr std::size_t size_of_first(int count) noexcept {
  const std::size_t sizes[] = {sizeof(Layout)...};
  std::size_t total = 0;
  for (int index = 0; index < count; ++index) total += sizes[index];
  return total;
}

/// The byte offset at which a part begins, among parts with these layouts.
template <int Index, class... Layout>
inline constexpr std::size_t start_of = size_of_first<Layout...>(Index);

/// The code at a byte offset. One part holds that offset and the others each give 0, so the sum
/// over the parts is the code. For two parts of 5 and 3 bytes, the fold below becomes:
///
///     (offset - 0 < 5 ? code_at(first part,  offset - 0) : 0) +
///     (offset - 5 < 3 ? code_at(second part, offset - 5) : 0)
///
/// For an offset before a part, the unsigned subtraction wraps round to a number that is too large.
///
/// A part may be more `parts`, or else it is a tile. That is the base case, which is in words.hpp.
/// `all.part<Index, Layout>::bytes` is `part_of<Index>(all)`, written without the call.
///
/// A function that tried one part after another would be plainer. But a user's constant expression
/// pays for each call, and that would double the cost of a lookup in a large table.
template <class Code, int... Index, class... Layout>
constexpr Code code_at(const parts<part<Index, Layout>...>& all, std::size_t offset) noexcept {
  return static_cast<Code>(
      ((offset - start_of<Index, Layout...> < sizeof(Layout)
            ? code_at<Code>(all.part<Index, Layout>::bytes, offset - start_of<Index, Layout...>)
            : Code{0}) +
       ...));
}

}  // namespace cthanoi::detail
