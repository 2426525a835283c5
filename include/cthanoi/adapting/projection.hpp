// A user's function that turns an element of their list into a move.
#pragma once

#include <type_traits>

#include "any_list.hpp"

namespace cthanoi {
namespace detail {

/// Calls a projection. `std::invoke` would do it, but <functional> is slow to compile.
template <class Projection, class Element>
constexpr decltype(auto) project(Projection& projection, Element&& element) {
  if constexpr (std::is_member_function_pointer_v<Projection>) {
    return (element.*projection)();
  } else if constexpr (std::is_member_object_pointer_v<Projection>) {
    return element.*projection;
  } else {
    return projection(static_cast<Element&&>(element));
  }
}

/// Such as `&row::move` on a list of `row*`. `std::is_invocable` accepts that, but `project` cannot
/// call it, so `projection_of` must leave it out.
template <class Projection, class Element>
concept reaches_through_a_pointer =
    std::is_member_pointer_v<Projection> && requires(Element element) { *element; };

}  // namespace detail

/// A function, or a pointer to a member, that takes an element of a range.
template <class T, class Range>
concept projection_of =
    detail::any_range<Range> && std::is_invocable_v<T&, detail::reference_of<Range>> &&
    !detail::reaches_through_a_pointer<T, detail::element_of<Range>>;

}  // namespace cthanoi
