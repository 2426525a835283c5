// A random-access range of moves, over anything that can find its k-th move.
#pragma once

#include <concepts>
#include <span>  // The quickest header to compile that declares `enable_view`.

#if defined(_LIBCPP_VERSION) && _LIBCPP_VERSION < 14000
#include <ranges>  // Only in an old libc++, whose <span> lacks `disable_sized_range`.
#endif

#include "compilers.hpp"
#include "error.hpp"
#include "integer.hpp"
#include "move.hpp"
#include "move_iterator.hpp"

namespace cthanoi::detail {

/// The type of `solution`, `solution_of`, `route`, `legal_moves` and the packed tables, which
/// differ only in their cursors. `size()` and `[k]` are exact in the index type.
template <move_cursor Cursor>
class move_range {
 public:
  using value_type = disk_move;
  using size_type = typename Cursor::index_type;
  using iterator = move_iterator<Cursor>;
  using const_iterator = iterator;

  constexpr move_range() = default;
  constexpr explicit move_range(const Cursor& cursor) : cursor_(cursor) {}

  [[nodiscard]] constexpr size_type size() const { return cursor_.size(); }
  [[nodiscard]] constexpr bool empty() const { return size() == size_type{0}; }
  [[nodiscard]] constexpr iterator begin() const { return {cursor_, size_type{0}}; }
  [[nodiscard]] constexpr iterator end() const { return {cursor_, size()}; }
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr disk_move front() const { return (*this)[0]; }
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr disk_move back() const { return *--end(); }

  /// Move `k`, counted from 0. An index outside the sequence is an error. It is always inlined, as
  /// a call would need the address of a range that holds nothing, and so a byte of a chip's RAM.
  template <integer_like K>
  [[nodiscard]] CTHANOI_DETAIL_INLINE CTHANOI_MAY_REFUSE constexpr disk_move operator[](
      const K& k) const {
    if (!fits<size_type>(k) || static_cast<size_type>(k) >= size()) {
      error::index_is_outside_the_sequence();
    }
    return cursor_.at(static_cast<size_type>(k));
  }

  /// In Boost.Multiprecision, `size() - 1` is no integer yet, but an object that converts to one.
  template <std::convertible_to<size_type> K>
    requires(!integer_like<K> && std::is_class_v<K>)
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr disk_move operator[](const K& k) const {
    return (*this)[static_cast<size_type>(k)];
  }

 private:
  Cursor cursor_{};
};

}  // namespace cthanoi::detail

// For std::ranges: it is cheap to copy, and its iterators outlive it.
template <class Cursor>
inline constexpr bool std::ranges::enable_view<cthanoi::detail::move_range<Cursor>> = true;
template <class Cursor>
inline constexpr bool std::ranges::enable_borrowed_range<cthanoi::detail::move_range<Cursor>> =
    true;

// std::ranges casts a `size()` to the difference type, and a count to the type of `size()`. Either
// cast could wrap round. This makes it take `end() - begin()` instead, which is exact or an error.
template <class Cursor>
inline constexpr bool std::ranges::disable_sized_range<cthanoi::detail::move_range<Cursor>> = true;
