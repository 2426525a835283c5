// hanoi count and hanoi table.
#include <optional>
#include <string>

#include "../asking/question.hpp"
#include "../io/output.hpp"
#include "arguments.hpp"

namespace program {
namespace {

constexpr int most_disks = 100'000;
constexpr int most_disks_in_a_three_peg_table = 10'000;  // Already 15 MB of digits.

}  // namespace

status count_command(const arguments& given, output& out) {
  question asked(given);
  asked.for_each(given.disks, most_disks, [&] {
    out.append(asked.move_count().str() + "\n");
    out.flush();
  });
  return status::done;
}

status table_command(const arguments& given, output& out) {
  question asked(given);
  asked.require_disks(given.disks,
                      asked.pegs() == 3 ? most_disks_in_a_three_peg_table : most_disks);
  const auto row = [&](int n, const big_int& count) {
    out.append(std::to_string(n) + " " + count.str() + "\n");
  };
  if (const std::optional<ct::puzzle> tower = asked.as_tower()) {
    ct::for_each_count<big_int>(*tower, row);
    return status::done;
  }
  const int last = asked.tower().disks;
  const big_int last_count = asked.move_count();  // First, so that a refusal comes at once.
  for (int n = 0; n < last; ++n) {
    asked.require_disks(std::to_string(n), last);
    row(n, asked.move_count());
  }
  row(last, last_count);
  return status::done;
}

}  // namespace program
