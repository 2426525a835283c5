// The library's only I/O: tables to a C stream, and the vocabulary to a C++ one.
#pragma once

#include "cthanoi.hpp"

// The version is missing if tables.hpp has asked for C++20, and that one error is enough. The
// second macro guards against a file that has pasted the single header, which `#pragma once` cannot
// see.
#if defined(CTHANOI_VERSION_MAJOR) && !defined(CTHANOI_DETAIL_HAS_PRINT)
#define CTHANOI_DETAIL_HAS_PRINT

#include "io/formatter.hpp"
#include "io/to_file.hpp"
#include "io/to_stream.hpp"

#endif
