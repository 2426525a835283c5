// A static array of what a function returns.
#pragma once

#include <cstddef>

#include "immediate.hpp"
#include "owner.hpp"
#include "rows_job.hpp"
#include "stored_rows.hpp"

namespace cthanoi {
namespace detail {

// Two ways to get the variable that a `rows_job` takes. `Owner` only changes its name for the
// linker.

template <class T, class Owner = whole_program>
inline constexpr T default_value{};

template <auto Value, class Owner>
inline constexpr auto as_variable = held_form<Value>();

}  // namespace detail

/// A `const std::array` whose row k is `Function(k)`, for each `std::size_t` k below `Rows`. The
/// compiler works it out, and needs no flag to raise its limits. A function object may change as it
/// goes: each row is made by the object as the row before it left it.
template <std::size_t Rows, detail::row_function auto Function,
          class Owner = typename detail::owner_of<Function>::type>
inline constexpr const auto& tabulate =
    detail::table_from<detail::rows_job<Rows, detail::as_variable<Function, Owner>>>();

}  // namespace cthanoi
