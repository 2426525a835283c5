// The commands and their options.
#pragma once

#include "../io/output.hpp"
#include "arguments.hpp"

namespace program {

/// Reads the command line, and carries out the command that it names.
status obey_command_line(int argc, char** argv, output& out);

}  // namespace program
