// One of the library's tables, used so that it reaches the object file.
#ifdef USE_MODULE
import cthanoi;
#elif defined(MOVES_ALONE)
#include <cthanoi/moves.hpp>
#else
#include <cthanoi/tables.hpp>
#endif

#ifndef TABLE
#define TABLE moves<5>
#endif

auto look_up(unsigned k) { return cthanoi::TABLE[k]; }
