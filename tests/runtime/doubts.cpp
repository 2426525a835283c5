// `hanoi check` says so where a verdict would rest on a guess, and gives one where it would not.
#include <string>

#include "shell.hpp"

namespace {

struct expectation {
  std::string options;
  std::string text;
  int status;
  std::string says;
};

void expect(const expectation& each) {
  CAPTURE(each.options, each.text);
  const result found = run("hanoi check 2 " + each.options, each.text);
  CHECK(found.status == each.status);
  CHECK_THAT(found.out + found.err, contains(each.says));
}

const std::string two_moves = "Take disk 1 from A to B\nTake disk 2 from A to C\n";
const std::string right = two_moves + "Take disk 1 from B to C\n";
const std::string by_pattern = "--format 'Take disk {disk} from {from} to {to}'";

}  // namespace

TEST_CASE("in every mode, whatever could be a move is played or refused with its line") {
  const std::string mode = GENERATE(std::string(), std::string("--find"), by_pattern);
  expect({mode, right + "That went well\n", 0, "Solved in 3"});
  expect({mode, two_moves + "// Take disk 1 from B to C\n", 2, "line 3"});
  expect({mode, two_moves + "Never Take disk 1 from B to C\n", 2, "line 3"});
  expect({mode, two_moves + "C->A\nTake disk 1 from B to C\n", 2, "line 3"});
  expect({mode, two_moves + "Take disk 2 from C to\nTake disk 1 from B to C\n", 2, "line 3"});
  expect({mode, right.substr(0, right.size() - 1) + " (oops)\n", 2, "line 3"});
}

TEST_CASE("a list that an option would make right is not called wrong") {
  const std::string from_0 = "Disk 0: A->B\nDisk 1: A->C\nDisk 0: B->C\n";
  expect({"", from_0, 2, "give --first-disk 0"});
  expect({"--first-disk 0", from_0, 0, "Solved"});
  expect({"--first-disk 1", from_0, 1, "does not exist"});
  expect({"--format '{disk} {to}'", "0 B\n1 C\n0 C\n", 2, "give --first-disk 0"});
  expect({"", "5 A B\n7 A C\n9 B C\n", 2, "give --first-disk 1"});
  expect({"--first-disk 1", "5 A B\n7 A C\n9 B C\n", 1, "does not exist"});
  expect({"", "L M\nL R\nM R\n", 2, "give --labels L,M,R"});
  expect({"", "S X\nS D\nX D\n", 2, "give --labels S,X,D"});
  expect({"", "L M\nL M\nM R\n", 1, "does not exist"});
  expect({"--find", "west to hub\nwest to east\nhub to east\n", 2, "--labels"});
  expect({by_pattern, two_moves + "\nNo, again:\n" + right, 2, "--find"});
  CHECK_THAT(run("hanoi check 1 --from B", "1 2").err, contains("give --labels 0,1,2"));
}

TEST_CASE("a list is not called wrong for a line that may only comment on it, or correct it") {
  const std::string mode = GENERATE("", "--find");
  const std::string text = GENERATE(
      right + "Disk 2 moves once, from A to C.\n", std::string("From A to C\nA->B\nA->C\nB->C\n"),
      std::string("Key: A->C means that a disk moves.\nA->B\nA->C\nB->C\n"),
      std::string("1. A->B\n2. A->B\nSorry, I meant:\n2. A->C\n3. B->C\n"),
      std::string("A->BA->CB->C"), std::string(R"(A->B\nA->C\nB->C)"),
      std::string("1 2 1\n1 3 2\n2 3 1\n"));
  expect({mode, text, 2, "line"});
}

TEST_CASE("--find does not pass a list with something more at its end") {
  const std::string more = GENERATE("->A", "\nFinal answer: A->C", "\nFinal answer: 1 3, 1 2, 3 2",
                                    "\n\nFinally, disk 1 from C to A.", "\nC->None");
  expect({"--find", "A->B\nA->C\nB->C" + more + "\n", 2, "line"});
}

TEST_CASE("a later list is never passed over in silence") {
  expect({"--find", "[[1,0,1],[2,0,2],[1,1,2]]\nOr just [[2,0,2]]", 2,
          "on line 1 is right, but a later one on line 2"});
  expect({"--find", right + "Or rather:\nTake disk 2 from C to A\n", 2, "a later one on line 5"});
  expect({"--find", right + "The key was:\nTake disk 2 from A to C\n", 0, "lines 1 to 3"});
  expect({"--find", right + "Final answer:\nTake disk 2 from A to C\n", 2, "a later one"});
  expect({"--find", two_moves + "\nHmm.\n" + right, 0, "lines 5 to 7"});
  expect({"--find", right + "\nHmm.\n" + two_moves, 1, "lines 6 to 7"});
  expect({"--find", right + "\nThat took 4 moves.\n", 2, "count"});
}

TEST_CASE("the last answer block is the answer, whole and alone") {
  expect({"--find", right + "<answer>A->C</answer>", 1, "found on line 4"});
  expect({"--find", "<answer>A->C</answer>\n<ANSWER>\n" + right + "</ANSWER>\nC->A", 0, "3 to 5"});
  expect({"--find", "<answer>\nC->A\nAnd now:\nA->B\nA->C\nB->C\n</answer>", 1, "Move 1"});
  expect({"--find", right + "<answer></answer>", 1, "After 0 moves"});
  expect({"--find", "<answer>\n" + right + "</answer>\nIt is in <answer></answer> tags.", 0, ""});
  expect({"--find", right + "<answer>\n" + two_moves, 1, "After 2 moves"});
}

TEST_CASE("a right draft does not stand in for an answer block that cannot be read") {
  const std::string answer = GENERATE("AC AB CB", " left to right, left to middle ", "impossible");
  const std::string block = "<answer>" + answer + "</answer>";
  const std::string unclosed = "**Final answer:** <answer>" + answer;
  for (const std::string& last_line :
       {block, "So it is " + block + ". Thank you.", "Answer: " + block + " as asked", unclosed})
    expect({"--find", right + last_line + "\n", 2, "line 4"});
}

TEST_CASE("an example of the answer tags does not hide the list below it") {
  const std::string example =
      GENERATE("Format: <answer>your moves</answer>\n", "I write it as <answer>moves</answer>.\n",
               "I use the tag: <answer> as asked.\n");
  expect({"--find", example + right, 0, "lines 2 to 4"});
  expect({"--find", example + two_moves + "\nHmm.\n" + right, 0, "lines 6 to 8"});
  expect({"--find", example + right + "Answer: <answer>AC AB</answer>\nSee A->C.\n", 2, "line 5"});
}

TEST_CASE("a sentence that only speaks of the answer tags is no answer") {
  const std::string mention =
      GENERATE("It goes in <answer> tags.\n", "It goes between <answer> and </answer>.\n",
               "The form is <answer>...</answer>.\n", "Here <answer>my moves</answer> would go.\n");
  expect({"--find", mention + right + mention, 0, "lines 2 to 4"});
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
}

TEST_CASE("--find passes over what explains or pictures the moves") {
  const char* const text = GENERATE(
      "**Part 1: A to B**\n1. A->B\n**Part 2: A to C**\n2. A->C\n3. B->C\n",
      "| 1 | A → B | [2] | [1] | [] |\n| 2 | A → C | [] | [1] | [2] |\n| 3 | B → C | [] | [] | [2, "
      "1] |",
      "disk 1 from 0 to 1\n[1, 0, 1]\ndisk 2 from 0 to 2\n[2, 0, 2]\ndisk 1 from 1 to 2\n[1, 1, "
      "2]\n",
      "A to B\nA: 2\nB: 1\nA to C\nB: 1\nC: 2\nB to C\nC: 2 1\n",
      "1. A->B\nA and B each got one.\n2. A->C\nB and C each got one.\n3. B->C\n",
      "A to B\nA -> [2]\nB -> [1]\nCalling hanoi(1, A, C)\nA to C\nB to C\n",
      "The tower goes from A to C.\nA to B\nA to C\nB to C\nSo it went from A to C.\n",
      "A->B\nA->C\nB->C\n\n    solve(n-1, a, b)\n    hanoi(1, 0, 2)\n    hanoi(1, 1, 2)\n");
  expect({"--find", text, 0, "Solved in 3"});
}

TEST_CASE("labels that look like brackets are found again") {
  const std::string labels = " --labels 'one,[q,z['";
  CHECK_THAT(output("hanoi moves 3" + labels + " | hanoi check 3 --find" + labels),
             contains("Solved in 7"));
}
