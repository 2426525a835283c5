// The type-level engine, and the only use of Boost.Hana. Link the CMake target cthanoi::hana.
#pragma once

#include "cthanoi.hpp"

#ifdef CTHANOI_VERSION_MAJOR  // Otherwise tables.hpp has asked for C++20: one error is enough.

#include <boost/hana.hpp>

#include "type_level/count.hpp"
#include "type_level/move.hpp"
#include "type_level/solve.hpp"

#endif
