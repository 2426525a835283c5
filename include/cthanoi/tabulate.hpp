// Any lookup table, built and checked by the compiler. It has nothing to do with the puzzle.
#pragma once

#include "standard.hpp"

#if defined(CTHANOI_DETAIL_IS_CXX20) && !defined(CTHANOI_DETAIL_HAS_TABULATE)
#define CTHANOI_DETAIL_HAS_TABULATE

#include "paging/every_row.hpp"
#include "paging/holds.hpp"
#include "paging/iterate.hpp"
#include "paging/tabulate.hpp"

#endif
