// In C++26, each of these gives one error, which has the verdict's sentence.
#include <cthanoi/cthanoi.hpp>

constexpr cthanoi::verdict result = cthanoi::verify({.disks = 2}, "A->C A->C");
static_assert(result.message().data()[0] == 'M');

#ifdef SHOW_holds
static_assert(cthanoi::holds<result>{});
#endif

#ifdef SHOW_message
static_assert(bool(result), result.message());
#endif

#ifdef SHOW_for_all
constexpr cthanoi::verdict fails_at_3(int k) { return k == 3 ? result : cthanoi::verdict{}; }
static_assert(cthanoi::holds<cthanoi::for_all<3, fails_at_3>>{});
static_assert(cthanoi::holds<cthanoi::for_all<9, fails_at_3>>{});
#endif
