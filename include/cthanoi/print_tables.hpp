// Counts and static tables, and `print`, which writes them to a C stream.
#pragma once

#include "move_text.hpp"
#include "tables.hpp"

#if defined(CTHANOI_DETAIL_IS_CXX20) && !defined(CTHANOI_DETAIL_HAS_PRINT_TABLES)
#define CTHANOI_DETAIL_HAS_PRINT_TABLES

#include "io/to_file.hpp"

#endif
