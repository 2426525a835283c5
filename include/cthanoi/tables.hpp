// Counts, static tables and `solution_of`. It leaves out all text, and so is quick to compile.
#pragma once

#include "moves.hpp"
#include "tabulate.hpp"

#if defined(CTHANOI_DETAIL_IS_CXX20) && !defined(CTHANOI_DETAIL_HAS_TABLES)
#define CTHANOI_DETAIL_HAS_TABLES

#include "counting/move_count.hpp"
#include "solving/solution_of.hpp"
#include "tables/count_table.hpp"
#include "tables/packed_moves.hpp"
#include "tables/split_table.hpp"
#include "tables/table_of.hpp"

#endif
