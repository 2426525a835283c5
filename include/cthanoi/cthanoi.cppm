// `import cthanoi;` gives the names of cthanoi.hpp and print.hpp. They are the headers' own
// entities, so one program may import them in some files and include them in others.
module;

#include <array>
#include <bit>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <iosfwd>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <version>

#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
#include <format>
#endif

export module cthanoi;

// Our headers are included below the module's name, although clang warns of that. If they were
// above it, the compiler would discard their specialisations of std::hash and the like.
#ifdef __clang__
#pragma clang diagnostic ignored "-Winclude-angled-in-module-purview"
#endif
#define CTHANOI_DETAIL_IN_MODULE
extern "C++" {
#include "print.hpp"
}

export namespace cthanoi {

// Vocabulary
using cthanoi::disk_move, cthanoi::hanoi_error, cthanoi::move_rules, cthanoi::nth_peg, cthanoi::peg,
    cthanoi::peg_labels, cthanoi::peg_move, cthanoi::position, cthanoi::puzzle;

// Limits
using cthanoi::max_count_table_disks, cthanoi::max_disks, cthanoi::max_packed_disks,
    cthanoi::max_packed_moves, cthanoi::max_pegs, cthanoi::max_search_positions,
    cthanoi::max_table_moves, cthanoi::max_table_of_moves, cthanoi::max_table_positions;

// Concepts
using cthanoi::integer_like, cthanoi::list_of_moves, cthanoi::move_function, cthanoi::move_like,
    cthanoi::peg_like, cthanoi::projection_of, cthanoi::range_of_moves, cthanoi::showable,
    cthanoi::text_sink;

// Any table
using cthanoi::every_row, cthanoi::for_all, cthanoi::iterate, cthanoi::tabulate;

// Counts and tables
using cthanoi::best_splits, cthanoi::count_table, cthanoi::for_each_count, cthanoi::move_cost,
    cthanoi::move_count, cthanoi::moves, cthanoi::moves_of, cthanoi::packed_moves,
    cthanoi::packed_moves_of, cthanoi::placed_move, cthanoi::split_table, cthanoi::table_of;

// Sequences and searches
using cthanoi::distance_search, cthanoi::distance_table, cthanoi::distance_table_to,
    cthanoi::find_position, cthanoi::for_each_move, cthanoi::moves_between, cthanoi::next_move,
    cthanoi::position_after, cthanoi::route, cthanoi::solution, cthanoi::solution_of;

// Checking
using cthanoi::fault, cthanoi::game, cthanoi::holds, cthanoi::labelled_text, cthanoi::recorder,
    cthanoi::recursion, cthanoi::verdict, cthanoi::verified, cthanoi::verified_shortest,
    cthanoi::verify, cthanoi::verify_shortest;

// Text
using cthanoi::draw, cthanoi::draw_to, cthanoi::move_pattern, cthanoi::operator<<, cthanoi::print,
    cthanoi::print_options, cthanoi::write_to;

namespace detail {
using detail::operator<<;  // For what `draw` and `message` return.
}

}  // namespace cthanoi

// The compiler looks this name up in the importer for any use of <=>, even inside one of our
// templates.
export namespace std {
using std::strong_ordering;  // NOLINT(cert-dcl58-cpp): it adds no name to std
}  // namespace std
