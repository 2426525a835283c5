// A random-access range of moves, over anything that can find its k-th move.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <span>  // The lightest header that declares the iterator tags and `enable_view`.

#include "error.hpp"
#include "inlining.hpp"
#include "integer.hpp"
#include "move.hpp"

namespace cthanoi::detail {

/// `at(k)` finds move k. To walk, `seek(k)` goes to that move, `advance(k)` goes on from there to
/// the next, and `get(k)` reads it.
template <class T>
concept move_cursor = requires(T cursor, const typename T::index_type& k) {
  { cursor.size() } -> std::same_as<typename T::index_type>;
  { cursor.at(k) } -> std::same_as<disk_move>;
  cursor.seek(k);
  cursor.advance(k);
  { cursor.get(k) } -> std::same_as<disk_move>;
};

/// Owns its cursor, so it stays valid when its range is gone. An offset may have any integer type.
/// No parameter is `auto`, as nvcc 13 then loses the members that follow.
template <move_cursor Cursor>
class CTHANOI_MAY_REFUSE move_range_iterator {
  using index_type = typename Cursor::index_type;
  using iterator = move_range_iterator;

 public:
  using iterator_category = std::random_access_iterator_tag;
  using value_type = disk_move;
  using reference = disk_move;
  using difference_type = std::int64_t;

  struct pointer {  // There is no stored move to point to.
    disk_move move;

    constexpr const disk_move* operator->() const noexcept { return &move; }
  };

  constexpr move_range_iterator() = default;
  constexpr move_range_iterator(const Cursor& cursor, const index_type& k)
      : cursor_(cursor), k_(k) {
    cursor_.seek(k_);
  }

  constexpr disk_move operator*() const { return cursor_.get(k_); }
  constexpr pointer operator->() const { return {**this}; }
  template <integer_like Offset>
  constexpr disk_move operator[](const Offset& n) const {
    return *(*this + n);
  }

  CTHANOI_DETAIL_INLINE constexpr iterator& operator++() {
    return cursor_.advance(k_), ++k_, *this;  // One statement, as clang's limit counts them.
  }
  constexpr iterator& operator--() { return *this -= 1; }
  constexpr iterator operator++(int) {
    iterator before = *this;
    ++*this;
    return before;
  }
  constexpr iterator operator--(int) { return (*this -= 1) + 1; }
  template <integer_like Offset>
  constexpr iterator& operator+=(const Offset& n) {
    return jump(n, !is_negative(n));
  }
  template <integer_like Offset>
  constexpr iterator& operator-=(const Offset& n) {
    return jump(n, is_negative(n));
  }

  template <integer_like Offset>
  friend constexpr iterator operator+(iterator it, const Offset& n) {
    return it += n;
  }
  template <integer_like Offset>
  friend constexpr iterator operator+(const Offset& n, iterator it) {
    return it += n;
  }
  template <integer_like Offset>
  friend constexpr iterator operator-(iterator it, const Offset& n) {
    return it -= n;
  }

  friend constexpr difference_type operator-(const iterator& a, const iterator& b) {
    if (a.k_ < b.k_) return -(b - a);
    const auto distance = static_cast<index_type>(a.k_ - b.k_);
    if (!fits<difference_type>(distance)) error::iterator_difference_does_not_fit_64_signed_bits();
    return static_cast<difference_type>(distance);
  }

  friend constexpr bool operator==(const iterator& a, const iterator& b) { return a.k_ == b.k_; }
  friend constexpr std::strong_ordering operator<=>(const iterator& a, const iterator& b) {
    return (a.k_ > b.k_) <=> (a.k_ < b.k_);  // Not every integer class has a <=> of its own.
  }

 private:
  template <integer_like Offset>
  constexpr iterator& jump(const Offset& n, bool forward) {
    if (n == Offset{0}) return *this;
    // One short of the length, which may fit neither type.
    const auto almost = is_negative(n) ? static_cast<Offset>(Offset{0} - (n + Offset{1}))
                                       : static_cast<Offset>(n - Offset{1});
    const auto room = forward ? static_cast<index_type>(cursor_.size() - k_) : k_;
    if (!fits<index_type>(almost) || static_cast<index_type>(almost) >= room) {
      error::index_is_outside_the_sequence();
    }
    const auto step = static_cast<index_type>(static_cast<index_type>(almost) + index_type{1});
    k_ = forward ? static_cast<index_type>(k_ + step) : static_cast<index_type>(k_ - step);
    cursor_.seek(k_);
    return *this;
  }

  Cursor cursor_{};
  index_type k_{0};
};

/// What every range of the library is. `size()` and `[k]` are exact in the index type.
template <move_cursor Cursor>
class move_range {
 public:
  using value_type = disk_move;
  using size_type = typename Cursor::index_type;
  using iterator = move_range_iterator<Cursor>;
  using const_iterator = iterator;

  constexpr move_range() = default;
  constexpr explicit move_range(const Cursor& cursor) : cursor_(cursor) {}

  [[nodiscard]] constexpr size_type size() const { return cursor_.size(); }
  [[nodiscard]] constexpr bool empty() const { return size() == size_type{0}; }
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr iterator begin() const {
    return {cursor_, size_type{0}};
  }
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr iterator end() const { return {cursor_, size()}; }
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr disk_move front() const { return (*this)[0]; }
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr disk_move back() const { return *--end(); }

  /// Move `k`, counted from 0. An index outside the sequence is an error.
  template <integer_like K>
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr disk_move operator[](const K& k) const {
    if (!fits<size_type>(k) || static_cast<size_type>(k) >= size()) {
      error::index_is_outside_the_sequence();
    }
    return cursor_.at(static_cast<size_type>(k));
  }

  /// For the unevaluated expressions of an integer class, such as `size() - 1`.
  template <std::convertible_to<size_type> K>
    requires(!integer_like<K> && std::is_class_v<K>)
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr disk_move operator[](const K& k) const {
    return (*this)[static_cast<size_type>(k)];
  }

 private:
  Cursor cursor_{};
};

}  // namespace cthanoi::detail

template <class Cursor>
inline constexpr bool std::ranges::enable_view<cthanoi::detail::move_range<Cursor>> = true;
template <class Cursor>
inline constexpr bool std::ranges::enable_borrowed_range<cthanoi::detail::move_range<Cursor>> =
    true;
