// The `out` that a recursive solver is given. It plays the moves, and skips the calls that it
// knows.
//
// A solver has no state, so the arguments of a call settle its moves. That makes the call a
// stretch, as in stretch.hpp. The usual solver for 64 disks has 2^65 - 1 calls, and the compiler
// need make only 192 of them.
//
// Frame-Stewart for 255 disks needs over 5,000, and clang allows a million statements. So a call
// may take fewer than 200, here and in the headers that this one uses. Some loops there go without
// braces, which would count as one more.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../adapting/any_move.hpp"
#include "../adapting/any_peg.hpp"
#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/integer.hpp"
#include "../vocabulary/move.hpp"
#include "../vocabulary/peg.hpp"
#include "../vocabulary/rules.hpp"
#include "../vocabulary/stated_move.hpp"
#include "../vocabulary/verdict.hpp"
#include "call.hpp"
#include "packed_position.hpp"
#include "replay.hpp"
#include "stretch.hpp"

namespace cthanoi::detail {

/// What a `call_replay` may use.
struct call_budget {
  std::size_t shelves;
  int depth;                  // The most calls that may be under way at once.
  std::uint32_t always_made;  // So many of the first calls are made even if they are known.
};

/// `Call` is the `call` for the solver's number of arguments.
///
/// The solver is a template on this class, and can be refused through it. So `CTHANOI_MAY_REFUSE`
/// is on the whole class, which gives the solver the two names for the linker that error.hpp asks
/// for.
template <class Solver, stretch_name Call>
class CTHANOI_MAY_REFUSE call_replay {
 public:
  constexpr call_replay(const replay& start, shelf<Call>* shelves, const call_budget& budget)
      : disks_(static_cast<unsigned>(start.board.goal().disks())),
        pegs_(start.board.pegs()),
        rules_(start.board.rules()),
        shelves_(shelves),
        budget_(budget),
        now_(start.packed()),
        played_(start.played) {}

  call_replay(const call_replay&) = delete;  // Moves that were given to a copy would be lost.
  call_replay& operator=(const call_replay&) = delete;

  // A move, in the three forms that a `recorder` takes.

  constexpr void operator()(peg_like auto from, peg_like auto to) {
    play(detail::move_from_values(from, to));
  }

  constexpr void operator()(const integer_like auto& disk, peg_like auto from, peg_like auto to) {
    play(detail::move_from_values(disk, from, to));
  }

  template <class Move = peg_move>
  constexpr void operator()(const Move& move) {
    if constexpr (detail::assert_move<Move>()) {
      play(detail::as_stated(move));
    } else {
      stop(cause::assertion);
    }
  }

  /// Calls the solver again, unless it is known what that would do. The arguments are `const`, so
  /// that a solver which would hand something back through a reference is refused.
  template <class... Argument>
  constexpr void recurse(const Argument... arguments) {
    if constexpr (assert_callable<Argument...>()) {
      if (stopped_by_ != cause::none) return;
      const Call name = Call::with(arguments...);
      shelf<Call>& home = shelves_[name.hash % budget_.shelves];
      const stretch* const known = made_ < budget_.always_made ? nullptr : home.find(name, now_);
      if (known != nullptr) return skip(*known);
      if (depth_ == budget_.depth) return stop(cause::too_deep);

      const call_under_way present{*this, largest_, played_, now_};
      largest_ = 0;
      ++made_;
      ++depth_;
      solver_(*this, arguments...);
      remember(home, name, present);
    } else {
      stop(cause::assertion);
    }
  }

  /// After the last call, leaves a replay as if it had been given each move, and gives its verdict.
  /// Errors wait until now, as a compiler would list every call that was under way.
  constexpr verdict finish(replay& so_far) const {
    if (stopped_by_ == cause::assertion) return {};  // So that there is no second error.
    if (stopped_by_ == cause::too_deep) error::recursion_has_no_base_case_or_is_over_160_deep();
    if (stopped_by_ == cause::too_many) error::recursion_has_more_moves_than_64_bits_can_count();

    so_far.restack(now_, largest_);
    so_far.played = played_;
    // The game says what is wrong with an illegal move, as it does for any other list.
    if (stopped_by_ == cause::illegal) so_far.play(&illegal_, &illegal_ + 1);
    return so_far.result();
  }

 private:
  enum class cause : std::uint8_t { none, illegal, too_deep, too_many, assertion };

  /// How things stood when a call began. Its destructor goes back to the caller, so that is done
  /// even if the solver throws and catches an exception of its own.
  struct call_under_way {
    call_replay& out;
    unsigned largest_before;
    std::uint64_t played_before;
    packed_position before;

    constexpr ~call_under_way() {
      --out.depth_;
      if (out.largest_ < largest_before) out.largest_ = largest_before;
    }
  };

  static constexpr std::uint64_t most_moves = largest<std::uint64_t>();

  template <class... Argument>
  static constexpr bool assert_callable() {
    if constexpr (Call::template assert_arguments<Argument...>()) {
      constexpr bool callable = std::is_invocable_v<Solver&, call_replay&, const Argument&...>;
      static_assert(
          callable,
          "cthanoi: a solver takes `auto& out`, and then the recursion's arguments by value");
      return callable;
    } else {
      return false;
    }
  }

  constexpr void stop(cause why) noexcept { stopped_by_ = why; }

  constexpr void stop_at(const stated_move& move) noexcept {
    illegal_ = move;
    stop(cause::illegal);
  }

  /// A `game` would take a step for each disk to skip a stretch, so moves are played here instead.
  /// One is legal if it joins two pegs that it may, and the smallest disk on those is on its
  /// source.
  constexpr void play(const stated_move& move) noexcept {
    if (stopped_by_ != cause::none) return;
    if (played_ == most_moves) return stop(cause::too_many);
    if (!rules_.allows(move.from, move.to, pegs_)) return stop_at(move);

    const unsigned disk = now_.smallest_on(move.from, move.to, disks_);
    if (disk > disks_ || now_.peg_of(disk) != move.from) return stop_at(move);
    if (move.has_disk && move.disk != disk) return stop_at(move);

    now_.shift(disk, move.from, move.to);
    ++played_;
    if (largest_ < disk) largest_ = disk;
  }

  /// It is out of line so that a whole `stretch` is not on the stack for each call under way.
  CTHANOI_DETAIL_OUT_OF_LINE constexpr void remember(shelf<Call>& home, const Call& name,
                                                     const call_under_way& present) const noexcept {
    home.add(name, {played_ - present.played_before, now_.up_to(largest_), present.before, now_});
  }

  constexpr void skip(const stretch& known) noexcept {
    if (known.moves > most_moves - played_) return stop(cause::too_many);
    now_.take_from(known.after, known.reach);
    played_ += known.moves;
    if (largest_ < known.reach.largest) largest_ = known.reach.largest;
  }

  Solver solver_{};
  unsigned disks_;
  int pegs_;
  move_rules rules_;
  shelf<Call>* shelves_;
  call_budget budget_;

  packed_position now_;
  std::uint64_t played_;
  std::uint64_t made_ = 0;  // Calls.
  int depth_ = 0;
  unsigned largest_ = 0;  // Of the disks that the present call has moved.

  cause stopped_by_ = cause::none;  // Once there is one, every move and call is ignored.
  stated_move illegal_{};
};

}  // namespace cthanoi::detail
