// Counts and static tables alone. It leaves out all text, and so is quick to compile.
#pragma once

#include "tabulate.hpp"

// Before C++20, tabulate.hpp gives an error and no door opens. That one error is enough.
#if defined(CTHANOI_DETAIL_HAS_TABULATE) && !defined(CTHANOI_DETAIL_HAS_TABLES)
#define CTHANOI_DETAIL_HAS_TABLES

#include "counting/move_count.hpp"
#include "tables/count_table.hpp"
#include "tables/moves.hpp"
#include "tables/packed_moves.hpp"
#include "tables/split_table.hpp"
#include "tables/table_of.hpp"
#include "vocabulary/version.hpp"

#endif
