// A user's recursive solver as a list of moves.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "../vocabulary/compilers.hpp"
#include "../vocabulary/error.hpp"
#include "../vocabulary/verdict.hpp"
#include "call.hpp"
#include "call_replay.hpp"
#include "list_kind.hpp"
#include "replay.hpp"
#include "stretch.hpp"

namespace cthanoi {
namespace detail {

/// An object with no members has nowhere to keep state, and any other of its type is as good.
template <class T>
concept stateless = std::is_empty_v<T> && std::default_initializable<T>;

template <class... Argument>
using call_like = call<std::index_sequence_for<Argument...>>;

/// Gives one error if these types make no recursion, and returns whether they do. A failed
/// constraint could not say what to write.
template <class Solver, class... Argument>
constexpr bool assert_recursion() {
  static_assert(stateless<Solver>,
                "cthanoi: the solver of a recursion may keep no state: write a lambda with no "
                "captures, and pass what it needs as arguments");
  if constexpr (stateless<Solver>) {
    return call_like<Argument...>::template assert_arguments<Argument...>();
  } else {
    return false;
  }
}

/// Holds some arguments, as a tuple would, until it is given an `out` to make the call with.
constexpr auto first_call(auto... arguments) {
  return [=](auto& out) { out.recurse(arguments...); };
}

}  // namespace detail

/// The moves that `solver(out, arguments...)` makes, as a list for `verify` and `verify_shortest`.
/// The solver gives a move to `out` as it would to a `recorder`, and calls itself by
/// `out.recurse(arguments...)`. The verdict is that of the whole list, however long, though a call
/// that repeats is made only once.
template <class Solver, class... Argument>
class recursion {
 public:
  constexpr recursion(Solver /*solver*/, Argument... arguments)
      : first_call_(detail::first_call(arguments...)) {
    detail::assert_recursion<Solver, Argument...>();
  }

 private:
  friend detail::list_kind<recursion>;

  decltype(detail::first_call(std::declval<Argument>()...)) first_call_;
};

namespace detail {

/// A constant expression may nest 512 calls. This depth leaves three for each of the solver's:
/// `recurse`, the solver, and a helper of its own. A shelf that is not used costs next to nothing.
inline constexpr call_budget in_the_compiler{.shelves = 1024, .depth = 160, .always_made = 0};

/// These shelves are on the stack, and with so few a call may have to be made again.
///
/// A running solver could keep state in a global variable, which its type does not show. So calls
/// are skipped only in a recursion that has many.
#ifdef __wasm__  // A program there has 64 kB of stack, and nothing stops it from using more.
inline constexpr call_budget at_run_time{.shelves = 2, .depth = 80, .always_made = 65'536};
#else
inline constexpr call_budget at_run_time{.shelves = 32, .depth = 512, .always_made = 65'536};
#endif

template <class Solver, class... Argument>
struct list_kind<recursion<Solver, Argument...>> {
  using list = recursion<Solver, Argument...>;
  using name = call_like<Argument...>;

  CTHANOI_MAY_REFUSE static constexpr verdict judge(replay& so_far, const list& calls) {
    if constexpr (assert_recursion<Solver, Argument...>()) {
      if (CTHANOI_DETAIL_IS_CONSTANT_EVALUATED())
        return judge_within<in_the_compiler>(so_far, calls);
      return judge_within<at_run_time>(so_far, calls);
    } else {
      return {};  // So that there is no second error.
    }
  }

  template <call_budget Budget>
  CTHANOI_MAY_REFUSE static constexpr verdict judge_within(replay& so_far, const list& calls) {
    constexpr std::size_t count = shelves_that_fit<name>(Budget.shelves);
    shelf<name> shelves[count]{};
    call_replay<Solver, name> out(so_far, shelves, {count, Budget.depth, Budget.always_made});
    calls.first_call_(out);
    return out.finish(so_far);
  }
};

}  // namespace detail
}  // namespace cthanoi
