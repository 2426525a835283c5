// The Tower of Hanoi, solved and checked by the compiler. No I/O, no heap, no Boost.
#pragma once

#include "move_text.hpp"
#include "tables.hpp"

#if defined(CTHANOI_DETAIL_IS_CXX20) && !defined(CTHANOI_DETAIL_HAS_CORE)
#define CTHANOI_DETAIL_HAS_CORE

#include "checking/recorder.hpp"
#include "checking/recursion.hpp"
#include "checking/verified.hpp"
#include "checking/verified_shortest.hpp"
#include "checking/verify.hpp"
#include "checking/verify_shortest.hpp"
#include "checking/wrong_at_move.hpp"
#include "counting/best_splits.hpp"
#include "playing/game.hpp"
#include "reading/reader.hpp"
#include "searching/distance_search.hpp"
#include "searching/distance_table.hpp"
#include "searching/hint.hpp"
#include "searching/moves_between.hpp"
#include "solving/find_position.hpp"
#include "solving/for_each_move.hpp"
#include "solving/move_cost.hpp"
#include "solving/route.hpp"
#include "solving/solution.hpp"
#include "text/draw.hpp"
#include "text/show.hpp"

#endif
