// Any lookup table, built and checked by the compiler. It has nothing to do with the puzzle.
#pragma once

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "cthanoi needs C++20: compile with -std=c++20 or later"

// A file may have pasted the whole library as one header, and `#pragma once` cannot know that. So
// each door also has a macro, which says that its contents are there.
#elif !defined(CTHANOI_DETAIL_HAS_TABULATE)
#define CTHANOI_DETAIL_HAS_TABULATE

#include "paging/every_row.hpp"
#include "paging/holds.hpp"
#include "paging/iterate.hpp"
#include "paging/tabulate.hpp"

#endif
