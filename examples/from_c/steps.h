// What the C and the C++ file share: a row's type, and where the table is.
#pragma once

#include <stddef.h>  // NOLINT(modernize-deprecated-headers): C reads this file too

#ifdef __cplusplus
extern "C" {
#endif

struct step {
  char from, to;
};

extern const struct step* const steps;
extern const size_t step_count;

#ifdef __cplusplus
}
#endif
