// A libFuzzer target for the reader and the pattern parser. The first byte picks the puzzle.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cthanoi/print.hpp>
#include <string>
#include <string_view>

namespace ct = cthanoi;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  constexpr std::string_view label_sets[][3] = {{"1", "2", "3"}, {"peg", "peg 2", "甲"}};
  const int pegs = data[0] % 4 == 3 ? 30 : 3;
  const auto names = data[0] % 4 < 2 ? ct::peg_labels(label_sets[data[0] % 4]) : ct::peg_labels();
  const ct::puzzle problem{.disks = data[0] / 4 % 4, .pegs = pegs};

  const ct::verdict result = ct::verify(problem, ct::labelled_text{text, names});
  if (result && result.moves_played < ct::move_count(problem)) std::abort();
  if (!result && result.fault != ct::fault::unfinished && result.line() == 0) std::abort();
  if (!result.message().view().ends_with('.')) std::abort();

  std::string filled;
  try {
    ct::move_pattern(text).write_to(filled, ct::moves<1>[0], 1, names);
  } catch (const ct::hanoi_error&) {
    if (!filled.empty()) std::abort();
  }
  if (text.find_first_of("{}") == std::string_view::npos && filled != text) std::abort();
  return 0;
}
