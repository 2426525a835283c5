// The library's only I/O: tables to a C stream, and the vocabulary to a C++ one.
#pragma once

#include "cthanoi.hpp"

// Before C++20, tabulate.hpp gives an error and no door opens. That one error is enough.
#if defined(CTHANOI_DETAIL_HAS_TABLES) && !defined(CTHANOI_DETAIL_HAS_PRINT)
#define CTHANOI_DETAIL_HAS_PRINT

#include "io/formatter.hpp"
#include "io/to_file.hpp"
#include "io/to_stream.hpp"

#endif
