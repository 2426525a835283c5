// Plain C, which reads a table that the C++ compiler has made and checked.
#include <stdio.h>

#include "steps.h"

int main(void) {
  for (size_t k = 0; k < step_count; ++k) printf("%c->%c\n", steps[k].from, steps[k].to);
  return 0;
}
