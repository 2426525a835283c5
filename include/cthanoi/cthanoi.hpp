// The Tower of Hanoi, solved and checked by the compiler. No I/O, no heap, no Boost.
#pragma once

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "cthanoi needs C++20: compile with -std=c++20 or later"
#else

#include "checking/holds.hpp"
#include "checking/recorder.hpp"
#include "checking/verified.hpp"
#include "checking/verify.hpp"
#include "checking/verify_shortest.hpp"
#include "counting/move_count.hpp"
#include "reading/reader.hpp"
#include "solving/route.hpp"
#include "solving/solution.hpp"
#include "tables/count_table.hpp"
#include "tables/moves.hpp"
#include "tables/packed_moves.hpp"
#include "tables/split_table.hpp"
#include "text/draw.hpp"
#include "vocabulary/version.hpp"

#endif
