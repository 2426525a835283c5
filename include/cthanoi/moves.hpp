// The arrays `moves` and `moves_of` alone. It is the quickest way to a solution.
#pragma once

#include "standard.hpp"

#if defined(CTHANOI_DETAIL_IS_CXX20) && !defined(CTHANOI_DETAIL_HAS_MOVES)
#define CTHANOI_DETAIL_HAS_MOVES

#include "tables/moves.hpp"
#include "vocabulary/version.hpp"

#endif
