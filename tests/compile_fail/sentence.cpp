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
