// Buffered standard output that never loses a failed write.
#pragma once

#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>
#include <system_error>

namespace program {

class output {
 public:
  void append(std::string_view text) {
    pending_ += text;
    if (pending_.size() >= usual_write) flush();
  }

  void flush() {
    const bool written =
        std::fwrite(pending_.data(), 1, pending_.size(), stdout) == pending_.size();
    pending_.clear();
    if (written && std::fflush(stdout) == 0) return;
    if (errno == EPIPE && outlives_a_closed_pipe_) return;
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }

  /// From now on, output that no one reads is dropped and is no failure.
  void outlive_a_closed_pipe() { outlives_a_closed_pipe_ = true; }

 private:
  static constexpr std::size_t usual_write = std::size_t{1} << 16;

  std::string pending_;
  bool outlives_a_closed_pipe_ = false;
};

}  // namespace program
