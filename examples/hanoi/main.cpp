// The hanoi program: a shell over the library, with no puzzle logic of its own.
#include <csignal>
#include <exception>
#include <iostream>
#include <new>
#include <system_error>

#include "commands/arguments.hpp"
#include "commands/command_line.hpp"
#include "io/output.hpp"

namespace {

/// As in `hanoi moves 30 | head`. The reader has all that it wants, so that is no failure.
bool is_closed_pipe(const std::exception& error) {
  const auto* system = dynamic_cast<const std::system_error*>(&error);
  return system != nullptr && system->code() == std::errc::broken_pipe;
}

}  // namespace

int main(int argc, char** argv) {
#ifdef SIGPIPE
  static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // A closed pipe is then a failed write.
#endif
  auto result = program::status::done;
  try {
    program::output out;
    result = program::obey_command_line(argc, argv, out);
    out.flush();
  } catch (const std::bad_alloc&) {
    std::cerr << "hanoi: " << program::out_of_memory << '\n';
    result = program::status::trouble;
  } catch (const std::exception& error) {
    if (!is_closed_pipe(error)) {
      std::cerr << "hanoi: " << error.what() << '\n';
      result = program::status::trouble;
    }
  }
  return static_cast<int>(result);
}
