// Before C++20, this is the only error, as each *door*, or public header, then includes nothing
// more.
//
// A file may have pasted the whole library as one header, and `#pragma once` cannot know that. So
// each door also has a macro, which says that its contents are there.
#pragma once

#if __cplusplus >= 202002L || (defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#define CTHANOI_DETAIL_IS_CXX20
#else
#error "cthanoi needs C++20: compile with -std=c++20 or later"
#endif
