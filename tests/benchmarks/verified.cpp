// A replay of a table, as a user's own table gets it.
#include <cthanoi/cthanoi.hpp>

#ifndef DISKS
#define DISKS 5
#endif

// The longest way, by adjacent moves, repeats itself only by powers of 3. So no two of its pages
// are equal, up to 12 disks.
#ifdef NO_EQUAL_PAGES
constexpr cthanoi::puzzle made_for{.disks = DISKS, .rules = cthanoi::move_rules::adjacent};
#else
constexpr cthanoi::puzzle made_for{.disks = DISKS};
#endif

static_assert(cthanoi::verified<cthanoi::puzzle{.disks = DISKS}, cthanoi::moves_of<made_for>>);
