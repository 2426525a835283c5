// `hanoi check --find` only chooses the part of a text to judge.
#include <string>
#include <vector>

#include "expectation.hpp"

namespace {

/// The three-disk solution by a pattern, perhaps with its fourth move sent to the wrong peg.
std::string list(const std::string& pattern, bool is_right, const std::string& end = "\n") {
  constexpr std::string_view numbers[] = {"0", "1", "2"};
  const bool by_letter =
      pattern.find("peg") == std::string::npos && pattern.find('[') == std::string::npos;
  std::string text;
  int step = 0;
  for (ct::disk_move move : ct::moves<3>) {
    if (++step == 4 && !is_right) move.to = ct::peg::b;
    ct::move_pattern(pattern).write_to(text, move, step, by_letter ? ct::peg_labels() : numbers);
    text += end;
  }
  return text;
}

std::vector<std::string> essays(bool is_right) {
  const std::string plan =
      "We need 2^3 - 1 = 7 moves.\n\n1. Carry the top 2 disks from peg 0 to peg 1.\n"
      "2. Carry disk 3 from peg 0 to peg 2.\n\nAt first: [[3, 2, 1], [], []]\n\n";
  const std::string ending = "\nSo all 3 disks go from peg 0 to peg 2: [[], [], [3, 2, 1]]\n";
  const std::string triples = "moves = [" + list("[{disk}, {from}, {to}]", is_right, ", ") + "]\n";
  return {
      plan + triples + ending,
      plan + "```\n[\n" + list("[{disk}, {from}, {to}],  # from peg {from} to peg {to}", is_right) +
          "]\n```" + ending,
      plan + triples + "\nTo be sure:\n" +
          list("Disk {disk} from peg {from} to peg {to}\n  That is legal.", is_right),
      plan + list("{step}. Move disk {disk} from {from} to {to}", is_right) + "\nThat is all.\n" +
          ending,
      plan + "| To | From | Disk |\n|--|--|--|\n" + list("| {to} | {from} | {disk} |", is_right),
      list("{from}->{to}", false) + "No, again.\n" + list("{from}->{to}", is_right),
      "[" + list("[{disk}, {from}, {to}]", false, ",") + "]\nor rather\n" + triples};
}

}  // namespace

TEST_CASE("--find judges the last list of an essay, and without it there is no verdict") {
  for (const bool is_right : {true, false}) {
    for (const std::string& essay : essays(is_right)) {
      CAPTURE(essay);
      const result found = run("hanoi check 3 --find", essay), plain = run("hanoi check 3", essay);
      CHECK(found.status == (is_right ? 0 : 1));
      CHECK_THAT(found.out, contains(is_right ? "Solved in 7" : "Move 4 puts disk 3") &&
                                contains("found on line"));
      CHECK(plain.status == 2);
      CHECK_THAT(plain.err, contains("line ") && contains("--find"));
    }
  }
  CHECK_THAT(output("hanoi check 2 --find --json", "So:\r\n\r\nA->B\r\nA->C\r\nB->C\r\n"),
             contains("\"lines\": [3, 5]"));
  CHECK(run("hanoi check 2", "Goal: from A to C\nMove A to B\nMove A to C\nMove B to C").status ==
        2);
}

TEST_CASE("--find does not pass over a spoilt move beside the list") {
  for (const char* text :
       {"None,None\nA,B\nA,C\nB,C", "A->B\nA->C\nB->C\nleft->right",
        "[[1, 0, 1], [], [2, 0, 2], [1, 1, 2]]",
        "Go from A to B\nGo from A to C, so A is empty\nGo from B to C",
        "Go from A to B, so B is not empty\nGo from A to C\nGo from B to C",
        "Go 1 from A to B\nGo 2 from A to C\nGo 1 from B to C\nGo 1 from here to there"}) {
    CAPTURE(text);
    CHECK(run("hanoi check 2 --find", text).status == 2);
  }
}

TEST_CASE("one move is a list only if it solves the puzzle") {
  CHECK(run("hanoi check 1 --find", "From A to C\n\nIt takes 2^1 - 1 = 1").status == 0);
  expect({"--find", "A->B\nA->C\nB->C\n\nSo:\nThe move A->C carries the large one.", 0, "1 to 3"});
}

TEST_CASE("there is a verdict only if nothing later could be an answer") {
  const std::string more =
      GENERATE("->A", "\n\nC->A", "\nFinal answer: 1 3, 1 2, 3 2",
               "\nHmm.\n\nFinally, disk 1 from C to A.", "\nC->None", "\nHmm.\nOr just: A->C",
               "\nHmm.\n## Final answer\nwest, east", "\nHmm.\nAC AB CB", "\nHmm.\nwest->east",
               "\nHmm.\nGo from A to C\nGood.\nGo from A to B\nGood.\nGo from B to C",
               "\nHmm.\nGo from A to B\nGood.\nGo from B to C");
  expect({"--find", "A->B\nA->C\nB->C" + more + "\n", 2, "line"});
}

TEST_CASE("a closing sentence may speak of the answer") {
  expect({"--find", right + "\nThat is the answer.\n", 0, "lines 1 to 3"});
}

TEST_CASE("a list is not solved only if no list in the text is right") {
  expect({"--find", two_moves + "\nHmm.\n" + right, 0, "lines 5 to 7"});
  expect({"--find", two_moves + "\nHmm.\n" + two_moves, 1, "lines 5 to 6"});
  expect({"--find", right + "\nHmm.\n" + two_moves, 2, "By itself it gives: After 2 moves"});
  expect({"--find", right + "\n" + two_moves, 2, "several lists"});
  expect({"--find", "Go from A to B\nThe hard part:\nA->C\nB->C\n", 2, "the start of it (line 1"});
  expect({"--find", right + "\nTotal: 4\n", 1, "count"});
}

TEST_CASE("the line above a list is whole, even if brackets carry it over a line break") {
  const std::string mode = GENERATE("--find", "--find --format '{from} {to}'");
  expect({mode, "(C->A\n) at last\nA B\nA C\nB C\n", 2, "line 1"});
}

TEST_CASE("the first line of an indented list is no earlier move") {
  const std::string indent = GENERATE("", "    ", "- ");
  expect({"--find", indent + "A->C\n" + indent + "B->C\n", 1, "Move 2"});
}

TEST_CASE("--find takes the last list in a pattern that is given") {
  expect({"--find --format '{from}{to}'", "Try:\nAB\nAB\nNo. Again:\nAB\nAC\nBC\n", 0,
          "lines 5 to 7"});
  expect({"--find --format '{from}{to}'", "AC\n<answer>AB AC</answer>", 1, "After 2 moves"});
}

TEST_CASE("the last answer block is the answer, whole and alone") {
  expect({"--find", right + "<answer>A->C</answer>", 1, "found on line 4"});
  expect({"--find", "<answer>A->C</answer>\n<ANSWER>\n" + right + "</ANSWER>\nC->A", 0, "3 to 5"});
  expect({"--find", "<answer>\nC->A\nAgain:\nA->B\nA->C\nB->C\n</answer>", 2, "line 3"});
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
               "The form is <answer>...</answer>.\n");
  expect({"--find", mention + right + mention, 0, "lines 2 to 4"});
}

TEST_CASE("labels that look like brackets are found again") {
  const std::string labels = " --labels 'one,[q,z['";
  CHECK_THAT(output("hanoi moves 3" + labels + " | hanoi check 3 --find" + labels),
             contains("Solved in 7"));
}
