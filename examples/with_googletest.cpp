// A failure's reason in GoogleTest. The test fails on purpose.
#include <gtest/gtest.h>

#include <cthanoi/print.hpp>

#include "my_solver.hpp"

TEST(my_solver, says_which_move_and_why) {
  const ct::verdict result = ct::verify({.disks = 3}, my_moves(4));
  EXPECT_TRUE(result) << result;
}
