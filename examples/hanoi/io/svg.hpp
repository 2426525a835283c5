// Pictures as SVG.
#pragma once

#include <cthanoi/cthanoi.hpp>
#include <span>
#include <string>

#include "../asking/peg_names.hpp"

namespace program {

/// One self-contained picture of a position. With moves, it plays them from there, over and over.
std::string svg(const ct::position& start, std::span<const ct::disk_move> moves, int pegs,
                const peg_names& labels);

}  // namespace program
