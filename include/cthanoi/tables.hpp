// Counts and static tables alone. It leaves out all text, and so is the quickest header to compile.
#pragma once

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "cthanoi needs C++20: compile with -std=c++20 or later"

// A file may have pasted the whole library as one header, and `#pragma once` cannot know that. So
// each door also has a macro, which says that its contents are there.
#elif !defined(CTHANOI_DETAIL_HAS_TABLES)
#define CTHANOI_DETAIL_HAS_TABLES

#include "counting/move_count.hpp"
#include "tables/count_table.hpp"
#include "tables/moves.hpp"
#include "tables/packed_moves.hpp"
#include "tables/split_table.hpp"
#include "tables/table_of.hpp"
#include "vocabulary/version.hpp"

#endif
