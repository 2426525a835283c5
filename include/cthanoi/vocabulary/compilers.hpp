// What the library does for the sake of compilers, in more places than one.
#pragma once

// Hints to the optimiser, which keep a running program's loop over moves as quick as a recursion.
// A compiler that does not know these attributes would warn of each use.
#if __has_cpp_attribute(gnu::always_inline)
#define CTHANOI_DETAIL_INLINE [[gnu::always_inline]]
#define CTHANOI_DETAIL_OUT_OF_LINE [[gnu::noinline]]
#else
#define CTHANOI_DETAIL_INLINE
#define CTHANOI_DETAIL_OUT_OF_LINE
#endif

namespace cthanoi::detail {

/// `return side_effect(a), side_effect(b), c;` does a, then does b, and then returns c. It is a
/// cast to void, which says that the commas are meant.
///
/// Every version of clang stops a constant expression after about a million statements, however
/// much each of them does. A user's own constant expression pays for the statements of our
/// functions, so the few that run for every move of a list join their steps in this way. With
/// three statements for the three steps of `game::play`, `verify` would reach 16 disks and not 17.
using side_effect = void;

}  // namespace cthanoi::detail
