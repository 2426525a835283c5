// The iterator of every range of moves that the library returns.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <span>  // The quickest header to compile that declares the iterator tags.

#include "compilers.hpp"
#include "error.hpp"
#include "integer.hpp"
#include "move.hpp"

namespace cthanoi::detail {

/// A cursor knows one sequence of moves, and the iterator adds what the standard library expects.
///
/// `at(k)` finds move k on its own. The other three are for going through the moves in order, which
/// a cursor may do more quickly by remembering where it is: `seek(k)` goes to move k, `get(k)`
/// reads it, and `advance(k)` goes on to move k + 1.
template <class T>
concept move_cursor = requires(T cursor, const typename T::index_type& k) {
  { cursor.size() } -> std::same_as<typename T::index_type>;
  { cursor.at(k) } -> std::same_as<disk_move>;
  cursor.seek(k);
  { cursor.get(k) } -> std::same_as<disk_move>;
  cursor.advance(k);
};

/// It owns its cursor, so it stays valid when its range is gone. An offset may have any integer
/// type.
///
/// The whole class is marked as one that may refuse, so that functions such as `std::next`, which
/// we cannot mark, get the tag through their template argument. No parameter is `auto`, as nvcc 13
/// then loses the members that follow.
template <move_cursor Cursor>
class CTHANOI_MAY_REFUSE move_iterator {
  using index_type = typename Cursor::index_type;
  using iterator = move_iterator;

 public:
  using iterator_category = std::random_access_iterator_tag;
  using value_type = disk_move;
  using reference = disk_move;
  using difference_type = std::int64_t;

  /// There is no stored move for `->` to point to, so it returns this, which holds a copy.
  struct pointer {
    disk_move move;

    constexpr const disk_move* operator->() const noexcept CTHANOI_DETAIL_LIFETIME_BOUND {
      return &move;
    }
  };

  constexpr move_iterator() = default;
  constexpr move_iterator(const Cursor& cursor, const index_type& k) : cursor_(cursor), k_(k) {
    cursor_.seek(k_);
  }

  constexpr disk_move operator*() const { return cursor_.get(k_); }
  constexpr pointer operator->() const { return {**this}; }

  template <integer_like Offset>
  constexpr disk_move operator[](const Offset& n) const {
    return *(*this + n);
  }

  /// It advances the cursor and then the index, in one statement: see `side_effect`. In a template,
  /// clang's -Wcomma accepts only this long spelling of the cast.
  CTHANOI_DETAIL_INLINE constexpr iterator& operator++() {
    return static_cast<side_effect>(cursor_.advance(k_)), static_cast<side_effect>(++k_), *this;
  }
  constexpr iterator operator++(int) {
    iterator before = *this;
    ++*this;
    return before;
  }

  constexpr iterator& operator--() {
    if (k_ == index_type{0}) error::index_is_outside_the_sequence();
    --k_;
    cursor_.seek(k_);
    return *this;
  }
  constexpr iterator operator--(int) {
    iterator before = *this;
    --*this;
    return before;
  }

  template <integer_like Offset>
  constexpr iterator& operator+=(const Offset& n) {
    return jump(n, /*forwards=*/n > Offset{0});
  }
  template <integer_like Offset>
  constexpr iterator& operator-=(const Offset& n) {
    return jump(n, /*forwards=*/!(n > Offset{0}));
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

  /// By `<`, as not every integer class has a `<=>`.
  friend constexpr std::strong_ordering operator<=>(const iterator& a, const iterator& b) {
    if (a.k_ < b.k_) return std::strong_ordering::less;
    return b.k_ < a.k_ ? std::strong_ordering::greater : std::strong_ordering::equal;
  }

 private:
  /// |n| - 1, for an n that is not 0. |n| itself may not fit n's type: a signed byte holds -128,
  /// but not 128.
  template <integer_like Offset>
  static constexpr Offset magnitude_less_one(const Offset& n) {
    return n > Offset{0} ? static_cast<Offset>(n - Offset{1})
                         : static_cast<Offset>(Offset{0} - (n + Offset{1}));
  }

  /// Goes |n| moves in one direction. Sums are cast back, as a narrow type is promoted to int.
  template <integer_like Offset>
  constexpr iterator& jump(const Offset& n, bool forwards) {
    if (n == Offset{0}) return *this;
    const auto room = forwards ? static_cast<index_type>(cursor_.size() - k_) : k_;

    // The jump stays inside if |n| <= room, which is to say |n| - 1 < room.
    const Offset less_one = magnitude_less_one(n);
    if (!fits<index_type>(less_one) || static_cast<index_type>(less_one) >= room) {
      error::index_is_outside_the_sequence();
    }

    const auto length = static_cast<index_type>(static_cast<index_type>(less_one) + index_type{1});
    k_ = forwards ? static_cast<index_type>(k_ + length) : static_cast<index_type>(k_ - length);
    cursor_.seek(k_);
    return *this;
  }

  Cursor cursor_{};
  index_type k_{0};
};

}  // namespace cthanoi::detail
