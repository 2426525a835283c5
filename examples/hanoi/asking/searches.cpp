#include "searches.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <list>
#include <vector>

namespace program {
namespace {

/// Older searches are forgotten beyond this. The largest search alone takes about 80 MB.
constexpr std::size_t most_words = (std::size_t{256} << 20) / sizeof(std::uint64_t);
constexpr std::size_t most_searches = 64;

struct finished_search {
  finished_search(const ct::position& its_goal, int its_pegs, const ct::move_rules& its_rules)
      : goal(its_goal),
        pegs(its_pegs),
        rules(its_rules),
        storage(ct::distance_search::words_for(goal.disks(), pegs)),
        distances(goal, pegs, rules, storage) {}

  ct::position goal;
  int pegs;
  ct::move_rules rules;
  std::vector<std::uint64_t> storage;
  ct::distance_search distances;
};

std::size_t words_in(const std::list<finished_search>& searches) {
  std::size_t words = 0;
  for (const finished_search& each : searches) words += each.storage.size();
  return words;
}

}  // namespace

ct::distance_search distances_to(const ct::position& goal, int pegs, const ct::move_rules& rules) {
  static std::list<finished_search> kept;  // The one that was used last comes first.
  const auto known = std::ranges::find_if(kept, [&](const finished_search& each) {
    return each.goal == goal && each.pegs == pegs && each.rules == rules;
  });
  if (known != kept.end()) {
    kept.splice(kept.begin(), kept, known);
  } else {
    const std::size_t needed = ct::distance_search::words_for(goal.disks(), pegs);
    while (!kept.empty() && (kept.size() >= most_searches || words_in(kept) + needed > most_words))
      kept.pop_back();
    kept.emplace_front(goal, pegs, rules);
  }
  return kept.front().distances;
}

}  // namespace program
