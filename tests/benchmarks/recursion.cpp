// A user's recursive solver, verified by the compiler for a puzzle of many disks.
#include <cthanoi/cthanoi.hpp>

#include "../solvers.hpp"

namespace ct = cthanoi;

constexpr ct::verdict usual(int disks) {
  return ct::verify_shortest({.disks = disks}, ct::recursion{solvers::usual, disks, 'A', 'B', 'C'});
}

#if defined(ADJACENT)
static_assert(ct::verify_shortest({.disks = 40, .rules = ct::move_rules::adjacent},
                                  ct::recursion{solvers::adjacent, 40, 'A', 'C'}));
#elif defined(FOUR_PEGS)
static_assert(ct::verify_shortest({.disks = 255, .pegs = 4},
                                  ct::recursion{solvers::frame_stewart, 4, 255, 'A', 'D', 'B',
                                                'C'}));
#elif defined(FOR_ALL)
static_assert(ct::for_all<65, usual>);
#else
static_assert(usual(64));
#endif
