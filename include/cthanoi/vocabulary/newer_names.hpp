// Where a public function goes if a user may already have one of that name.
//
// Take a program that has its own `for_each_move(problem, visit)`. The argument is a
// `cthanoi::puzzle`, so the compiler also looks for that name in `cthanoi`, and ours would make the
// call ambiguous. But this *argument-dependent lookup* ignores using-directives. So it does not
// find what is in `newer_names`, while `cthanoi::for_each_move` does.
#pragma once

namespace cthanoi {
namespace detail::newer_names {}

using namespace detail::newer_names;

}  // namespace cthanoi
