// A failure's reason in doctest. The test fails on purpose.
#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include <cthanoi/print.hpp>

#include "my_solver.hpp"

TEST_CASE("a failure says which move, and why") {
  const ct::verdict result = ct::verify({.disks = 3}, my_moves(4));
  CHECK(result);
}
