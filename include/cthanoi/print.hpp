// All of cthanoi.hpp, with `print`, and the vocabulary to a C++ stream or to `std::format`.
#pragma once

#include "cthanoi.hpp"
#include "print_tables.hpp"

#if defined(CTHANOI_DETAIL_IS_CXX20) && !defined(CTHANOI_DETAIL_HAS_PRINT)
#define CTHANOI_DETAIL_HAS_PRINT

#include "io/formatter.hpp"
#include "io/to_stream.hpp"

#endif
