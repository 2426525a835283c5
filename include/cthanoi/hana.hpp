// The type-level engine, and the only use of Boost.Hana. Link the CMake target cthanoi::hana.
#pragma once

#include "cthanoi.hpp"

// Before C++20, tabulate.hpp gives an error and no door opens. That one error is enough.
#ifdef CTHANOI_DETAIL_HAS_TABLES

#include <boost/hana.hpp>

#include "type_level/count.hpp"
#include "type_level/move_c.hpp"
#include "type_level/solve.hpp"

#endif
