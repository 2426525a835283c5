// hanoi moves.
#include <algorithm>
#include <cstddef>
#include <cthanoi/print.hpp>
#include <string>
#include <vector>

#include "../asking/question.hpp"
#include "../io/move_writer.hpp"
#include "../io/output.hpp"
#include "arguments.hpp"

namespace program {
namespace {

/// An iterator at move `k`. The library's ranges take an offset of any type, but a vector does not.
auto iterator_at(const auto& moves, const big_int& k) { return moves.begin() + k; }

const ct::disk_move* iterator_at(const std::vector<ct::disk_move>& moves, const big_int& k) {
  return moves.data() + static_cast<std::size_t>(k);
}

}  // namespace

status moves_command(const arguments& given, output& out) {
  question asked(given);
  const big_int skip = parse_number(given.skip.value_or("0"), "--skip");
  const big_int take = parse_number(given.take.value_or("0"), "--take");
  const std::string format = given.format.value_or(std::string(ct::print_options{}.pattern));
  const std::string end = given.end.value_or("\n");

  const peg_names indices = peg_names::numbered(0, std::min(asked.pegs(), ct::max_pegs));
  move_writer as_text(format, end, asked.labels().names());
  move_writer first_as_json("[{disk}, {from}, {to}]", "", indices.names());
  move_writer next_as_json(", [{disk}, {from}, {to}]", "", indices.names());

  const auto write = [&](const auto& moves) {
    const big_int size = moves.size();
    const big_int first = std::min(skip, size);
    const big_int last = given.take ? std::min(big_int(first + take), size) : size;
    const auto at = [&](const big_int& k) { return iterator_at(moves, k); };
    if (!given.json) return as_text.write(at(first), at(last), first, out);

    // In JSON, every move but the first has a comma before it.
    const big_int second = std::min(big_int(first + 1), last);
    out.append("[");
    first_as_json.write(at(first), at(second), first, out);
    next_as_json.write(at(second), at(last), second, out);
    out.append("]\n");
  };
  asked.for_each(given.disks, ct::max_disks, [&] {
    asked.with_moves(write);
    out.flush();
  });
  return status::done;
}

}  // namespace program
