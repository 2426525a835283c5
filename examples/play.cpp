// The puzzle as a game in a terminal: `play`, or `play 5` for five disks.
#include <cctype>
#include <charconv>
#include <cthanoi/print.hpp>
#include <iostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ct = cthanoi;

namespace {

constexpr int most_disks = 12;  // The most whose picture fits 80 columns.

/// The letters and digits of a line in lower case, so that "A C", "a->c" and "ac" are alike.
std::string letters_of(std::string_view line) {
  std::string letters;
  for (const char c : line) {
    const auto byte = static_cast<unsigned char>(c);
    if (std::isalnum(byte) != 0) letters += static_cast<char>(std::tolower(byte));
  }
  return letters;
}

int play(int disks) {
  ct::game game{ct::puzzle{.disks = disks}};
  std::vector<std::pair<char, char>> history;
  std::cout << "Carry the tower to C. Type two pegs, such as ac, or undo, hint or quit.\n"
            << ct::draw(game.where());

  for (std::string line; !game.solved() && std::getline(std::cin, line);) {
    const std::string typed = letters_of(line);
    if (typed == "quit") break;
    if (typed == "hint") {
      if (const auto move = ct::next_move(game.where(), game.goal()))
        std::cout << "Try " << *move << ".\n";
    } else if (typed == "undo" && history.empty()) {
      std::cout << "There is nothing to undo.\n";
    } else if (typed == "undo") {
      game.play(std::pair{history.back().second, history.back().first});  // Always legal.
      history.pop_back();
      std::cout << ct::draw(game.where());
    } else if (typed.size() != 2 || line.find('<') != std::string::npos) {
      std::cout << "Type the source and then the target, such as ac, or undo, hint or quit.\n";
    } else if (const ct::fault why = game.play(std::pair{typed[0], typed[1]});
               why != ct::fault::none) {
      std::cout << "Not allowed: " << why << ".\n";
    } else {
      history.emplace_back(typed[0], typed[1]);
      std::cout << ct::draw(game.where());
    }
  }
  if (!game.solved()) return 1;
  std::cout << "Solved. Moves: " << history.size() << ". Fewest possible: " << ct::move_count(disks)
            << ".\n";
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view given = argc > 1 ? argv[1] : "3";
  int disks = 0;
  const char* const end = given.data() + given.size();
  if (std::from_chars(given.data(), end, disks).ptr != end || disks < 1 || disks > most_disks) {
    std::cerr << "play: the number of disks must be from 1 to " << most_disks << '\n';
    return 2;
  }
  return play(disks);
}
