// What the answer of a user's test can say, besides yes or no. Later layers add their own types.
#pragma once

namespace cthanoi::detail {

/// The zero of an enumeration could mean "no", or "no error". So a test may answer with one only if
/// it says here that it means the latter.
template <class Answer>
inline constexpr bool zero_is_no_error = false;

/// Whether an answer that fails also says why. If so, it has an `outcome`.
template <class Answer>
inline constexpr bool says_why = false;

/// As much of a check's result as its error shows, in a form that can be a template argument. Each
/// kind of result has a specialisation, and a deduction guide that leads to it. So a user gives
/// `holds` a result, and never sees this type.
template <class Result>
struct outcome;

}  // namespace cthanoi::detail
