// What `hanoi check 2` must say of a text.
#pragma once

#include <string>

#include "shell.hpp"

struct expectation {
  std::string options;
  std::string text;
  int status;
  std::string says;
};

inline void expect(const expectation& each) {
  CAPTURE(each.options, each.text);
  const result found = run("hanoi check 2 " + each.options, each.text);
  CHECK(found.status == each.status);
  CHECK_THAT(found.out + found.err, contains(each.says));
}

inline const std::string two_moves = "Take disk 1 from A to B\nTake disk 2 from A to C\n";
inline const std::string right = two_moves + "Take disk 1 from B to C\n";
inline const std::string by_pattern = "--format 'Take disk {disk} from {from} to {to}'";
