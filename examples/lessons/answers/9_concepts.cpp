// Answer 9: how far does an arm carry the disks of anyone's table?
#include <concepts>

template <class T>
concept has_pegs = requires {
  requires std::integral<decltype(T::from)>;
  requires std::integral<decltype(T::to)>;
};

template <class List>
  requires has_pegs<typename List::value_type>
constexpr int travel(const List& list) {
  int total = 0;
  for (const auto& move : list)
    total += static_cast<int>(move.from < move.to ? move.to - move.from : move.from - move.to);
  return total;
}

int main() {}

#include "../checks/9_concepts.hpp"
