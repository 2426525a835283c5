// `hanoi check` says so where a verdict would rest on a guess, and says how to settle it.
#include <algorithm>
#include <string>

#include "expectation.hpp"

namespace {

/// The options that a refusal offers first.
std::string options_offered(const std::string& message) {
  const std::size_t begin = message.find("give --", message.find(" If ")) + 5;
  return message.substr(begin,
                        std::min(message.find(" and if not", begin), message.size() - 1) - begin);
}

}  // namespace

TEST_CASE("in every mode, whatever does not fit a list's pattern is refused with its line") {
  const std::string mode = GENERATE(std::string(), std::string("--find"), by_pattern);
  expect({mode, right + "That went well\n", 0, "Solved in 3"});
  expect({mode, right + "Moves left: 0\n", 0, "Solved in 3"});
  expect({mode, two_moves + "// Take disk 1 from B to C\n", 2, "line 3"});
  expect({mode, two_moves + "Avoid Take disk 1 from B to C\n", 2, "line 3"});
  expect({mode, two_moves + "C->A\nTake disk 1 from B to C\n", 2, "line 3"});
  expect({mode, two_moves + "Take disk 2 from C to\nTake disk 1 from B to C\n", 2, "line 3"});
  expect({mode, right.substr(0, right.size() - 1) + " (oops)\n", 2, "line 3"});
}

TEST_CASE("in every mode, a prompt does not hide the move on its line") {
  const std::string mode = GENERATE(std::string(), std::string("--find"), by_pattern);
  const std::string prompt = GENERATE("Type n: ", "Type n ", "n = ", "How many disks? ",
                                      "Enter the number of disks ", ">>> ", "请输入盘子的个数：");
  expect({mode, prompt + right, 0, "Solved in 3"});
  expect({mode, prompt + "Take disk 2 from A to B\n" + two_moves, 1, "Move 1 takes disk 2"});
}

TEST_CASE("the options that a refusal offers settle it") {
  const std::string text = GENERATE(
      "Disk 0: A->B\nDisk 1: A->C\nDisk 0: B->C\n", "1 A B\n2 A C\n3 B C\n",
      "7 A B\n7 A C\n7 B C\n", "L M\nL R\nM R\n", "S A\nS D\nA D\n", "B A\nC A\nC B\n",
      "1 2 1\n1 3 2\n2 3 1\n", "Move 1 to 2\nMove 2 to 3\nMove 1 to 3\n",
      "von,nach\nA,B\nA,C\nB,C\n", "Take 1 from A to B\nIt's 2 from A to C\nPut 1 from B to C\n",
      "A to B using C\nA to C using B\nB to C using A\n",
      "ring 0: M <- L\nring 1: R <- L\nring 0: R <- M\n",
      "12:00:07 INFO A->B\n12:00:09 INFO A->C\n12:00:10 INFO B->C\n",
      "disk None A B\ndisk None A C\ndisk None B C\n");
  const result refused = run("hanoi check 2", text);
  CAPTURE(text, refused.err);
  REQUIRE(refused.status == 2);
  expect({options_offered(refused.err), text, 0, "Solved in 3"});
}

TEST_CASE("an option that closes a reading lets the list be called wrong") {
  expect({"--first-disk 1", "Disk 0: A->B\nDisk 1: A->C\nDisk 0: B->C\n", 1, "does not exist"});
  expect({"--first-disk 1", "1 A B\n2 A C\n3 B C\n", 1, "does not exist"});
  expect({"--format '{from} {to}'", "B A\nC A\nC B\n", 1, "empty"});
  expect({"--labels A,B,C", "L M\nL R\nM R\n", 1, "does not exist"});
  expect({"--format '{disk} {to}'", "0 B\n1 C\n0 C\n", 2, "give --first-disk 0"});
  expect({"", "L M\nL M\nM R\n", 1, "does not exist"});
  expect({"--find", "west to hub\nwest to east\nhub to east\n", 2, "--labels"});
  expect({by_pattern, two_moves + "\nNo, again:\n" + right, 2, "--find"});
  CHECK_THAT(run("hanoi check 1 --from B", "1 -> 2").err, contains("give --labels 0,1,2"));
}

TEST_CASE("a list is not called wrong for a line that may only comment on it, or correct it") {
  const std::string mode = GENERATE("", "--find");
  const std::string text = GENERATE(
      right + "Disk 2 moves once, from A to C.\n", std::string("From A to C\nA->B\nA->C\nB->C\n"),
      std::string("Key: A->C means that a disk moves.\nA->B\nA->C\nB->C\n"),
      std::string("Goal: A->C\nA->B\nA->C\nB->C\n"), std::string("A->C:\nA->B\nA->C\nB->C\n"),
      std::string("2 3\n1 2\n1 3\n2 3\n"),
      std::string("1. A->B\n2. A->B\nSorry, I meant:\n2. A->C\n3. B->C\n"),
      std::string("A to BA to CB to C"), std::string(R"(A->B\nA->C\nB->C)"),
      two_moves + "\n" + right);
  expect({mode, text, 2, "line"});
}

TEST_CASE("a row that mixes letters and numbers could be a move, unless it is divided otherwise") {
  const std::string mode = GENERATE("", "--find", "--format '{from} {to}'");
  expect({mode, "A B\nA C\nB C\nC 1\n", 2, "line 4"});
  expect({mode, "1 2\n1 3\n2 3\n3 A\n", 2, "line 4"});
  expect({mode, "1 C\nA B\nA C\nB C\n", 2, "line 1"});
  expect({mode, "n = 2\n1 2\n1 3\n2 3\n", 0, "3 moves"});
  expect({"", "[A,B]\n[A,C]\n[B,C]\n[C,1]\n", 2, "line 4"});
}

TEST_CASE("the mark of a comment means the same beside a tab as beside a space") {
  const std::string blank = GENERATE(" ", "\t");
  expect({"", "[1,0,1], #" + blank + "[1,1,0]\n[2,0,2],\n[1,1,2]", 0, "3 moves"});
  expect({"", "A->B\nA->C\n" + blank + "-- B->C", 2, "line 3"});
  expect({"", "A" + blank + "-- B\nA -- C\nB -- C", 0, "3 moves"});
}

TEST_CASE("a report names no pattern that --format would read in another way") {
  const std::string text = GENERATE("A(#\nB", "[A\n-- B]");
  expect({"", text, 2, "could open a comment"});
  expect({"", "[#1] A B\n[#2] A C\n[#3] B C", 0, "[#{step}] {from} {to}"});
}

TEST_CASE("colour codes are no punctuation") {
  const auto in_red = [](const std::string& text) {
    std::string coloured;
    for (const char each : text) {
      const bool is_a_value = std::string_view("0123BC").find(each) != std::string_view::npos;
      coloured +=
          is_a_value ? "\x1B[1;31m" + std::string(1, each) + "\x1B[0m" : std::string(1, each);
    }
    return coloured;
  };
  expect({"", in_red("Skip 1->2\n1->3\n2->3"), 2, "Skip"});
  expect({"", in_red("A to B, A to C, B to C"), 0, "3 moves"});
  expect({"--labels 1,2,3", in_red("[[1, 0, 1], [2, 0, 2], [1, 1, 2]]"), 0, "3 moves"});
  expect({"", in_red("[\n [\n 1,\n 0,\n 1\n ],\n [2, 0, 2],\n [1, 1, 2]\n]"), 0, "3 moves"});
  expect({"--format '{from} {to}'", in_red("Enter n: 1 2\n1 3\n2 3"), 0, "3 moves"});
  expect({"", in_red("A->C\nA->C"), 1, "(line 2: \"A->C\")"});
}

TEST_CASE("wherever an answer is cut off, it is judged on the moves before") {
  const std::string mode = GENERATE(std::string(), std::string("--find"), by_pattern);
  const std::string next = "Take disk 1 from C to A";
  for (std::size_t size = 1; size < next.size(); size += 3) {
    expect({mode, right + next.substr(0, size), 1, "lists 3 moves, but it is cut off"});
  }
  expect({mode, right + "Take disk 1 fr\n", 1, "cut off"});
  expect({mode, two_moves + two_moves + "Take disk", 1,
          "(line 3: \"Take disk 1 from A to B\"), and the text is cut off"});
  expect({"--labels one,two,three", "one two\none three\ntwo thr", 1, "lists 2 moves"});
}

TEST_CASE("an option may give a peg by the number that the list has for it") {
  expect({"--to 2", "1 3\n1 2\n3 2\n", 0, "numbered from 1"});
  expect({"--to 2", "0 1\n0 2\n1 2\n", 0, "numbered from 0"});
  expect({"--to 1", "0 2\n0 1\n2 1\n", 0, "numbered from 0"});
  expect({"--from 2 --to 0", "2 1\n2 0\n1 0\n", 0, "numbered from 0"});
  expect({"--to 2", "1->2\n1->3\n2->3\n", 1, "is on peg 3, not on peg 2"});
  expect({"--to 2", "A->B\nA->C\nB->C\n", 2, "the pegs of the list are letters"});
  expect({"--to 3", "0 1\n0 2\n1 2\n", 2, "no such peg as '3'"});
  CHECK(run("hanoi check --start 21 --goal 22", "2 3\n1 2\n3 2\n").status == 0);
}
