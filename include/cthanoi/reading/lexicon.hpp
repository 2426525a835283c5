// All the words that the reader knows. Any other word means nothing to it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "excerpt.hpp"

namespace cthanoi::detail::reading {

enum class meaning : std::uint8_t {
  unknown,

  // These give the next value its role, as in "disk 3 from A".
  source,
  target,
  disk,
  step,

  move,     // "Move 3:" numbers a step, but "Move 3 to 1" does not.
  filler,   // "disk number 3", "the total number of moves"
  peg,      // "peg 2"
  link,     // "and then"
  tally,    // "7 moves"
  tower,    // "3 disks"
  answer,   // "Final answer"
  nothing,  // "from None to None"
};

struct words_that_mean {
  meaning what;
  const char* words;  // Each is followed by a space.
};

inline constexpr words_that_mean known_words[] = {
    {meaning::source, "from source src origin start "},
    {meaning::target, "to target dest dst destination end "},
    // The last is Russian.
    {meaning::disk, "disk disc ring plate disco disque scheibe \xD0\xB4\xD0\xB8\xD1\x81\xD0\xBA "},
    {meaning::step, "step case "},
    {meaning::move, "move "},
    {meaning::filler, "number no nr num id size of the in # "},
    {meaning::filler, "is are was made taken took used done solved completed "},
    {meaning::peg, "peg rod pole tower "},
    {meaning::link, "and then first next now finally "},
    {meaning::tally, "moves steps movements total count "},
    {meaning::tower, "disks discs rings pegs hanoi solution "},
    {meaning::answer, "answer "},
    {meaning::nothing, "none null nil nan undefined "}};

/// The known words, filed by their first letters as in a dictionary's thumb index.
class word_index {
 public:
  constexpr word_index() noexcept {
    for (const words_that_mean& each : known_words) {
      const char* begin = each.words;
      for (const char* end = begin; *end != '\0'; ++end) {
        if (*end != ' ') continue;
        add({begin, static_cast<std::size_t>(end - begin)}, each.what);
        begin = end + 1;
      }
    }
  }

  [[nodiscard]] constexpr meaning look_up(excerpt spelling) const noexcept {
    const drawer& alike = drawers_[spelling[0] % drawers];
    for (std::size_t i = 0; i < alike.size; ++i) {
      if (alike.words[i] == spelling) return alike.meanings[i];
    }
    return meaning::unknown;
  }

  [[nodiscard]] constexpr bool may_begin_a_link(unsigned letter) const noexcept {
    return drawers_[letter % drawers].has_a_link;
  }

 private:
  /// In ASCII, a small letter and its capital are 32 apart, so they share a drawer.
  static constexpr std::size_t drawers = 32;

  struct drawer {
    static constexpr std::size_t room = 14;

    excerpt words[room]{};
    meaning meanings[room]{};
    std::size_t size = 0;
    bool has_a_link = false;
  };

  constexpr void add(excerpt spelling, meaning what) noexcept {
    drawer& alike = drawers_[spelling[0] % drawers];
    alike.words[alike.size] = spelling;
    alike.meanings[alike.size] = what;
    ++alike.size;
    if (what == meaning::link) alike.has_a_link = true;
  }

  drawer drawers_[drawers]{};
};

inline constexpr word_index dictionary{};

/// A word counts up to any capital that follows a small letter, so "toPeg" means what "to" does.
constexpr meaning meaning_of(excerpt spelling) noexcept {
  std::size_t end = 0;
  while (end < spelling.size && (spelling[end] >= 'a' || spelling[end - 1] < 'a')) ++end;
  return dictionary.look_up(spelling.between(0, end));
}

}  // namespace cthanoi::detail::reading
