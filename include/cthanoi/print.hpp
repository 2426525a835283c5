// The library's only I/O: tables to a C stream, and the vocabulary to a C++ one.
#pragma once

#include "cthanoi.hpp"

// Without a version, tables.hpp has asked for C++20: one error is enough.
#if defined(CTHANOI_VERSION_MAJOR) && !defined(CTHANOI_DETAIL_HAS_PRINT)
#define CTHANOI_DETAIL_HAS_PRINT

#include "io/formatter.hpp"
#include "io/to_file.hpp"
#include "io/to_stream.hpp"

#endif
