// Which answers of a test are errors' codes, so that their zero is a pass.
#pragma once

namespace cthanoi::detail {

/// The zero of an enumeration could mean "no", or "no error". So a test may answer with one only if
/// it says here that it means the latter.
template <class Answer>
inline constexpr bool zero_is_no_error = false;

}  // namespace cthanoi::detail
