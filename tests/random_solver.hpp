// Seeded solvers with seeded bugs, and the plain way to list their moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cthanoi/cthanoi.hpp>

namespace ct = cthanoi;

namespace random_solver {

/// A number below `limit` that looks random, and depends only on some others.
constexpr int roll(int limit, auto... numbers) {
  std::uint64_t mixed = 1;
  ((mixed = (mixed ^ (mixed >> 29) ^ static_cast<std::uint64_t>(numbers)) * 0xBF58476D1CE4E5B9),
   ...);
  return static_cast<int>((mixed >> 32) % static_cast<unsigned>(limit));
}

using peg_set = std::uint32_t;

/// One of the pegs of a set that is not empty.
constexpr int one_of(peg_set pegs, int first_tried) {
  int found = first_tried;
  while ((pegs >> found) % 2 == 0) found = (found + 1) % 32;
  return found;
}

/// All that a seed settles. A tower is carried, perhaps while smaller disks wait on a peg of their
/// own, and larger ones lie anywhere.
struct task {
  int pegs;
  int waiting;
  int tower;
  int larger;
  int from;
  int to;
  ct::move_rules rules;

  constexpr explicit task(int seed)
      : pegs(3 + roll(2, seed, 1) * roll(4, seed, 2) + roll(5, seed, 3) / 4 * 14),
        waiting(pegs > 3 ? roll(2, seed, 4) * roll(240, seed, 5) : 0),
        tower(roll(9, seed, 6)),
        larger(roll(4, seed, 7)),
        from(roll(3, seed, 8)),
        to((from + 1 + roll(2, seed, 9)) % 3),
        rules(rules_for(seed)) {}

  [[nodiscard]] static constexpr ct::move_rules rules_for(int seed) {
    const ct::move_rules kinds[] = {ct::move_rules::adjacent, ct::move_rules::cyclic, {}, {}, {}};
    return kinds[roll(5, seed, 10)];
  }

  [[nodiscard]] constexpr peg_set free_pegs() const {
    return (peg_set{1} << (waiting > 0 ? pegs - 1 : pegs)) - 1;
  }

  [[nodiscard]] constexpr ct::position with_tower_on(int on, int seed) const {
    ct::position where = ct::position::tower(waiting + tower + larger, ct::nth_peg(on));
    for (int disk = 1; disk <= waiting; ++disk) where.place(disk, ct::nth_peg(pegs - 1));
    for (int disk = waiting + tower + 1; disk <= where.disks(); ++disk)
      where.place(disk, ct::nth_peg(roll(pegs, seed, disk)));
    return where;
  }

  /// One time in eight, a disk is not where the solver expects it.
  [[nodiscard]] constexpr ct::game game(int seed) const {
    ct::position start = with_tower_on(from, seed);
    if (start.disks() > 0 && roll(8, seed, 11) == 0)
      start.place(1 + roll(start.disks(), seed, 12), ct::nth_peg(roll(pegs, seed, 13)));
    return {start, with_tower_on(to, seed), pegs, rules};
  }
};

enum class bug : std::uint8_t { drop, repeat, swap, wrong_peg, wrong_disk, detour, lose, none };

/// Carries `n` disks by the `free` pegs. If `smallest` is 0 it does not know which disks they are,
/// and so its moves state none.
inline constexpr auto solver = [](auto& out, int seed, int pegs, int smallest, int n, int from,
                                  int to, peg_set free) -> void {
  if (n == 0) return;
  const auto pick = [&](int limit, int salt) { return roll(limit, seed, n, from, to, free, salt); };
  const auto carry = [&](int first, int count, int source, int target, peg_set by) {
    out.recurse(seed, pegs, smallest == 0 ? 0 : smallest + first, count, source, target, by);
  };
  const peg_set spares = free & ~(peg_set{1} << from) & ~(peg_set{1} << to);
  const int spare = spares == 0 ? pegs : one_of(spares, roll(pegs, seed, n));
  const bug slip = pick(25, 1) == 0 ? static_cast<bug>(pick(7, 2)) : bug::none;

  const auto move = [&](int source, int target) {
    const int aim = slip == bug::wrong_peg ? pick(pegs + 1, 3) : target;
    const int disk = slip == bug::wrong_disk ? pick(smallest + n + 2, 4) : smallest + n - 1;
    if (slip == bug::drop) return;
    if (smallest == 0) return out(source, aim);
    out(disk, source, aim);
  };

  const bool is_direct = task::rules_for(seed).allows(ct::nth_peg(from), ct::nth_peg(to), pegs);
  const bool has_two_spares = (spares & (spares - 1)) != 0;
  const int parked = has_two_spares ? roll(n, seed, n, 5) : n - 1;
  if (!is_direct || slip == bug::detour) {
    carry(0, n - 1, from, to, free);
    move(from, spare);
    carry(0, n - 1, to, from, free);
    move(spare, to);
    carry(0, n - 1, from, to, free);
  } else {
    carry(0, parked, from, spare, free);
    if (slip == bug::repeat) carry(0, parked, from, spare, free);
    if (parked == n - 1) move(from, to);
    if (parked < n - 1) carry(parked, n - parked, from, to, free & ~(peg_set{1} << spare));
    if (slip != bug::lose) carry(0, parked, spare, slip == bug::swap ? from : to, free);
  }
};

/// Gives `use` the arguments of a seed's first call.
constexpr auto with_arguments(int seed, auto use) {
  const task job(seed);
  const int smallest = roll(2, seed, 14) * (job.waiting + 1);
  return use(seed, job.pegs, smallest, job.tower, job.from, job.to, job.free_pegs());
}

constexpr auto recursion(int seed) {
  return with_arguments(seed, [](auto... all) { return ct::recursion{solver, all...}; });
}

/// An `out` that makes every call, and gives every move to a recorder.
template <std::size_t Capacity>
struct plain_out : ct::recorder<Capacity> {
  constexpr void recurse(auto... arguments) { solver(*this, arguments...); }
};

template <std::size_t Capacity>
constexpr void list_moves(int seed, plain_out<Capacity>& out) {
  with_arguments(seed, [&](auto... all) { out.recurse(all...); });
}

}  // namespace random_solver
