// Somewhere for a constexpr solver to write its moves.
#pragma once

#include <cstddef>

#include "../adapting/any_move.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"

namespace cthanoi {
namespace detail {

/// For a peg that is an argument of its own. A character that is no letter is refused at once. Any
/// other value that no peg can have is recorded as `no_peg`, for a verdict to report.
constexpr peg recorded_peg(peg which) noexcept { return which; }
CTHANOI_MAY_REFUSE constexpr peg recorded_peg(char letter) { return peg_of_letter(letter); }
constexpr peg recorded_peg(const peg_like auto& other) { return detail::stated_peg(other); }

}  // namespace detail

/// Call it in place of printf, as `out('A', 'C')`, `out(disk, 0, 2)` or `out(move)`, then give it
/// to `verify` or `print`. It is a range of moves. More than `Capacity` moves is an error.
template <std::size_t Capacity>
class recorder {
 public:
  CTHANOI_MAY_REFUSE constexpr void operator()(peg_like auto from, peg_like auto to) {
    add(peg_move{detail::recorded_peg(from), detail::recorded_peg(to)});
  }

  CTHANOI_MAY_REFUSE constexpr void operator()(const integer_like auto& disk, peg_like auto from,
                                               peg_like auto to) {
    add(disk_move{disk, detail::recorded_peg(from), detail::recorded_peg(to)});
  }

  /// Anyone's kind of move. `{from, to}` in braces is a `peg_move`.
  template <class Move = peg_move>
  CTHANOI_MAY_REFUSE constexpr void operator()(const Move& move) {
    if constexpr (detail::assert_move<Move>()) add(move);
  }

  /// Move `k`, counted from 0. Its `disk` is 0 if none was given.
  [[nodiscard]] CTHANOI_MAY_REFUSE constexpr const detail::stated_move& operator[](
      const integer_like auto& k) const CTHANOI_DETAIL_LIFETIME_BOUND {
    if (!detail::fits<std::size_t>(k) || static_cast<std::size_t>(k) >= size_) {
      detail::error::index_is_outside_the_sequence();
    }
    return moves_[static_cast<std::size_t>(k)];
  }

  [[nodiscard]] constexpr const detail::stated_move* begin() const noexcept
      CTHANOI_DETAIL_LIFETIME_BOUND {
    return moves_;
  }
  [[nodiscard]] constexpr const detail::stated_move* end() const noexcept
      CTHANOI_DETAIL_LIFETIME_BOUND {
    return moves_ + size_;
  }
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }

 private:
  CTHANOI_MAY_REFUSE constexpr void add(const auto& move) {
    if (size_ == Capacity) detail::error::recorder_is_too_small_for_the_moves();
    moves_[size_++] = detail::as_stated(move);
  }

  detail::stated_move moves_[Capacity + 1]{};  // One to spare, as no array can be empty.
  std::size_t size_ = 0;
};

}  // namespace cthanoi
