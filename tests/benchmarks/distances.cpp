// A distance table, used so that it reaches the object file.
#include <cthanoi/cthanoi.hpp>

#ifndef DISKS
#define DISKS 3
#define PEGS 4
#endif

#ifdef RULES
constexpr cthanoi::move_rules rules = cthanoi::move_rules::RULES;
#else
constexpr cthanoi::move_rules rules;
#endif

constexpr cthanoi::puzzle problem{.disks = DISKS, .pegs = PEGS, .rules = rules};

int look_up(const cthanoi::position& where) { return cthanoi::distance_table<problem>[where]; }
