// One of the library's tables, used so that it reaches the object file.
#include <cstddef>
#include <cthanoi/tables.hpp>

#ifndef TABLE
#define TABLE moves<5>
#endif

auto look_up(std::size_t k) { return cthanoi::TABLE[k]; }
