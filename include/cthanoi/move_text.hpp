// What print_tables.hpp and cthanoi.hpp both need: anyone's moves, and their text. It is no door,
// but has a door's macro, so that either may come before a pasted copy of the library.
#pragma once

#include "tables.hpp"

#if defined(CTHANOI_DETAIL_IS_CXX20) && !defined(CTHANOI_DETAIL_HAS_MOVE_TEXT)
#define CTHANOI_DETAIL_HAS_MOVE_TEXT

#include "adapting/not_a_list.hpp"
#include "text/move_pattern.hpp"

#endif
