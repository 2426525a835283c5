#include <string>
#include <string_view>
#include <vector>

#include "catch.hpp"

using ct::fault;
using namespace std::string_literals;

TEST_CASE("the two-disk solution is read as people and programs write it") {
  const char* const text = GENERATE(
      "A->B\nA->C\nB->C\n", "a->b a->c b->c ", "A-->B, A-->C, B-->C",
      "A ----> B\rA ----> C\rB ----> C",
      "\xEF\xBB\xBF"
      "A\tB\r\n\r\nA\tC\r\nB\tC\r\n\r\n",
      "- **A** → **B**\n* _A_ ⟶ _C_\n• `B` ➡️ `C`", "把盘子从A移到B\n把盘子从A移到C\n把盘子从B移到C",
      "第1步：1号A到B\n第2步：2号A到C\n第3步：1号B到C", "ДИСК 1 A B\nдиск 2 A C\nДиск 1 B C",
      "\x1B[32mA->B\x1B[0m\n\x1B[1;31mA->C\x1B[0m\nB->C", "A->BA->CB->C", "A B A C B C",
      "1 2, 1 3, 2 3",
      "[\n {\n  \"from\": \"A\",\n  \"to\": \"B\"\n },\n {\n  \"from\": \"A\",\n  \"to\": \"C\"\n "
      "},\n {\"from\": \"B\", \"to\": \"C\"}\n]",
      "Déplacer de A à B\nDéplacer de A à C\nDéplacer de B à C", "3\n1 2\n1 3\n2 3",
      "0 1\n0 2\n1 2\n3", "1-2\n1-3\n2-3", "1->2 1->3 2->3 3", "T1 => T2\nT1 => T3\nT2 => T3",
      "1.0,2.0\n1.0,3.0\n2.0,3.0", "(A, B), (A, C), (B, C)", "[('A', 'B'), ('A', 'C'), ('B', 'C')]",
      "[[1,0,1],[2,0,2],[1,1,2]]", "[\n [\n 1,\n 0,\n 1\n ],\n [\n 2,\n 0,\n 2\n ],\n [1, 1, 2]\n]",
      R"(["A->B", "A->C", "B->C"])", "[\nA B\nA C\nB C\n]",
      "move(1,a,b).\nmove(2,a,c).\nmove(1,b,c).",
      R"({"disks": 2, "moves": [{"from": 0, "to": 1}, {"from": 0, "to": 2}, {"from": 1, "to": 2}]})",
      "Move disk [1] from [A] to [B]\nMove disk [2] from [A] to [C]\nMove disk [1] from [B] to [C]",
      "First, A to B. Next, A to C. And finally B to C. That's it!", "1. A->B\n1. A->C\n1. B->C",
      "1) A->B 2) A->C 3) B->C", "(1) A B\n(2) A C\n(3) B C",
      "Step 1: A to B\nStep 2: A to C\nStep 3: B to C",
      "### Move 1: A → B\n### Move 2: A → C\n### Move 3: B → C", "#1 A,B\n#2 A,C\n#3 B,C",
      "#1: (A, B)\n#2: (A, C)\n#3: (B, C)", "Disk 1: A->B\nDisk 2: A->C\nDisk 1: B->C",
      "1 -> A -> B\n2 -> A -> C\n1 -> B -> C", "step;disk;from;to\n1;1;1;2\n2;2;1;3\n3;1;2;3\n;;;",
      "| # | Disk | From | To |\n|--|--|--|--|\n| 1 | 1 | A | B |\n| 2 | 2 | A | C |\n| 3 | 1 | B "
      "| C |",
      "\"1\",\"A\",\"B\"\n\"2\",\"A\",\"C\"\n\"1\",\"B\",\"C\"", "B <- A\nC ← A\nC <== B",
      "# Tower of Hanoi, n = 2\n```text\nA->B\nA->C\nB->C\n```\nTotal: 3 moves",
      "Here is a solution for 2 disks from A to C\nA B\nA C\nB C", "From A to C:\nA B\nA C\nB C",
      "Exported 2031-04-05\nPuzzle 17\nfrom,to\n1,2\n1,3\n2,3", "Total moves: 3\nA B\nA C\nB C",
      "n = 2\nA to B\nA to C\nB to C\nThat solves it for 2 disks.",
      "Move 2 disks from A to C\nMove A to B\nMove A to C\nMove B to C");
  CAPTURE(text);
  const ct::verdict result = ct::verify_shortest({.disks = 2}, text);
  CHECK(result);
  CHECK(result.moves_played == 3);
}

TEST_CASE("what cannot be a move does no harm, and what says its meaning is honoured") {
  const char* const text = GENERATE(
      // Lead-ins, prompts and closing remarks.
      "Disks? A->B\nA->C\nB->C", "For 2: 1 2\n1 3\n2 3", "Enter n: 2 A to B\nA to C\nB to C",
      "With 2 disks: 1. A B\n2. A C\n3. B C", "Number of disks (1-9): 2\nA B\nA C\nB C",
      "Height?\n2\nSource:\nA\n1 A B\n2 A C\n1 B C",
      "Never put a disk on a smaller one.\nA B\nA C\nB C",
      "Least moves = 2^2 - 1 = 3\nA B\nA C\nB C", "Assignment 1, part 2\nA->B\nA->C\nB->C",
      "Run on 2031-01-02\n1 2\n1 3\n2 3", "A B\nA C\nB C\nMoves left: 0", "A B\nA C\nB C\nNone",
      "1 2\n1 3\n2 3\n2 disks took 3 moves", "A B\nA C\nB C\nIt is all on C.\nexit code 0",
      "1 2\n1 3\n2 3\nTotal time: 12\nreal 0m0.004s", "A->B A->C B->C. Moved 2 disks from A to C.",
      "A B\nA C\nB C\nTotal recursive calls: 7", "1 2\n1 3\n2 3\nTotal: 12 milliseconds",
      "Enter total: 2\nA B\nA C\nB C", "Case #1: 3\n1 2\n1 3\n2 3",
      "A to B\nA to C\nB to C\nProgram works fine", "A B\nA C\nB C\nAll disks went from A to C",
      // Several worded moves on a line, steps out of a total, and comments in code.
      "A to B, A to C, B to C",
      "Disk 1 from 1 to 2, then disk 2 from 1 to 3; and disk 1 from 2 to 3.",
      "Step 1/3: A->B\nStep 2/3: A->C\nStep 3/3: B->C",
      "[[1,0,1], #from 0 to 1\n// [1,1,0],\n[2,0,2], /* [2,2,1],\n */ [1,1,2]]",
      // Disks by other names.
      "No.1 disk: 1->2\nNo.2 disk: 1->3\nNo.1 disk: 2->3",
      "1st disk A B\n2nd disk A C\n1st disk B C",
      "disk of size 1: 1 2\ndisk of size 2: 1 3\ndisk of size 1: 2 3",
      // What programs print around their values.
      "[(u'A', u'B'), (u'A', u'C'), (u'B', u'C')]", "[#(1, 2), #(1, 3), #(2, 3)]",
      "Enter n (1-9): # A->B\n# A->C\n# B->C",
      "[1] \"disk 1 A B\"\n[1] \"disk 2 A C\"\n[1] \"disk 1 B C\"",
      "to,from,valid\nB,A,TRUE\nC,A,TRUE\nC,B,TRUE", "From -> To\nA -> B\nA -> C\nB -> C",
      // Words of one letter.
      "A a B\nA a C\nB a C", "1 a 2\n1 a 3\n2 a 3",
      "Disco 1 de A a B\nDisco 2 de A a C\nDisco 1 de B a C", "de a a b\nde a a c\nde b a c",
      "Mova o disco 1 de 1 para a torre 2\nMova o disco 2 de 1 para a torre 3\nMova o disco 1 de 2 "
      "para a torre 3",
      "z A do B\nz A do C\nz B do C",
      "A ring goes from A to B\nA ring goes from A to C\nA ring goes from B to C",
      // Other orders.
      R"($B \leftarrow A$, $C \gets A$, C &larr; B)", "B<=A\nC⟸A\nC🡐B", "B < A\nC◀A\nC⇠B",
      "2<-1\n3<-1\n3<-2", "to,from\nB,A\nC,A\nC,B", "From;To;Disk\n1;2;1\n1;3;2\n2;3;1",
      ",target,source\n0,B,A\n1,C,A\n2,C,B",
      "Step  Destination peg  Source peg\n1  B  A\n2  C  A\n3  C  B",
      R"([{"toPeg":1,"fromPeg":0,"disk":1},{"toPeg":2,"fromPeg":0,"disk":2},{"toPeg":2,"fromPeg":1,"disk":1}])",
      "A->B (disk 1) A->C (disk 2) B->C (disk 1)", "Disk 1: A->B Disk 2: A->C Disk 1: B->C",
      "Move 1 disk from A to B\nMove 1 disk from A to C\nMove 1 disk from B to C");
  CAPTURE(text);
  const ct::verdict result = ct::verify_shortest({.disks = 2}, text);
  CHECK(result);
}

TEST_CASE("nothing that could be a move is passed over") {
  const char* const text = GENERATE(
      // Behind a lead-in.
      "Hanoi: B->C A->B A->C B->C", "Hanoi B to C\nA B\nA C\nB C", "Disks: A to C\nA B\nA C\nB C",
      "For 2 disks: 1 3\n1 2\n1 3\n2 3", "For 2 disks: > 2 1\n> 1 2\n> 1 3\n> 2 3",
      "Disk 7: A->B\nA->C\nB->C",
      // With a word that the other moves lack.
      "Avoid A->B\nA->C\nB->C", "A->B\nA->C\nAvoid B->C", "A->B twice\nA->C\nB->C",
      "// A->B\nA->C\nB->C", "A->B\nA->C\n-- B->C", "1 2\n1 3\n2 3\nand do not forget 3 1",
      "A B\nA C\nB C\nMove both disks from C to A",
      "Lift the big disk A B\nLift the small disk A C\nLift the big disk B C", "A->B\nA->C\nB↛C",
      "A->B\nA->C\nB↔C", "A->B\nA->C\nB \\nrightarrow C", "A B\nA C\nB C\nMove it back to A",
      "A B\nA C\nB C\nC->", "A B\nA C\nB C\nMove disks 1 and 2 from C to A",
      "1 2\n1 3\n2 3\n3 원반로 1",
      // With a gap.
      "1. A->B\n2. A->C\n3. ???\n4. B->C", "1. A->B\n2. A->C\n3. B->C\n4. ???",
      "A->B\n...\nA->C\nB->C", "[[1,0,1],[2,0,2],null,[1,1,2]]", "[[1,0,1],[2,0,2],[1,1,2],null]",
      "[[1,0,1],[2,0],[2,1,1,2]]", "[[1,0,1],[2,0,2],[1],[1,2]]",
      // With its pegs missing.
      "Take disk 7 from Q\nA B\nA C\nB C", "A->B\nhere -> there\nA->C\nB->C",
      "A->B x1->x2 A->C B->C", "A->B here->there A->C B->C", "A B\nA C\nB C\nnull null",
      "A B\nhere there\nA C\nB C", "[[1,2],[],[1,3],[2,3]]", "[[1,2],[1],[1,3],[2,3]]",
      "(A,B) (here,there) (A,C) (B,C)",
      "Go from here to there\nGo from A to B\nGo from A to C\nGo from B to C",
      "Lift a ring de None à B\nLift a ring de A à C\nLift a ring de B à C",
      "A B\nA C\nB C\nMove the top disk back to B",
      "A B\nA C\nB C\nNow put disk 2 on the middle peg",
      "Move disk 1 from A to B\nMove disk  from  to \nMove disk 2 from A to C\nMove disk 1 from B "
      "to C",
      // With a wrong disk.
      "disk number 1 A B\ndisk number 1 A C\ndisk number 1 B C",
      "1th disk A B\n1th disk A C\n1th disk B C", "disk no. 1 A B\ndisk no. 2 A C\ndisk no. 3 B C",
      "disco 1 A B\ndisco 2 A C\ndisco 3 B C", "Диск 1 A B\nДиск 2 A C\nДиск 3 B C",
      "disk 1 A B\ndisk 2 A C\ndisk 3 B C", "disk,from,to\n1,A,B\n2,A,C\n3,B,C",
      "[[1,0,1],[2,0,2],[3,1,2]]", "Move disk 1 to 2\nMove disk 1 to 3\nMove disk 2 to 3",
      "A->B (disk 1)\nA->C (disk 2)\nB->C (disk 2)",
      // The other way round.
      "A⇦B\nA⟸C\nB<=C", "A<B\nA◀C\nB⬅C", "to,from\nA,B\nA,C\nB,C", "from,to,n\n1,1,2\n2,1,3\n1,2,3",
      R"([{"dst":"A","src":"B"},{"dst":"A","src":"C"},{"dst":"B","src":"C"}])");
  CAPTURE(text);
  CHECK_FALSE(ct::verify({.disks = 2}, text));
}

TEST_CASE("with labels, another letter may be a peg") {
  constexpr std::string_view names[] = {"A", "B", "C"};
  const auto solves = [&](const char* text) {
    return static_cast<bool>(ct::verify({.disks = 1}, ct::labelled_text{text, names}));
  };
  CHECK(solves("I move a disk: A C"));
  CHECK_FALSE(solves("D E\nA C"));
  CHECK_FALSE(solves("Go from A to D\nA->C"));
  CHECK(ct::verify({.disks = 1}, ct::labelled_text{.text = "disk 0: A C", .disks_from_0 = true}));
}

TEST_CASE("a fault in a text is given with its move, its line and its record") {
  struct sample {
    std::string text;
    fault why;
    std::uint64_t played;
    std::string quote;
  };
  const sample samples[] = {
      {"", fault::unfinished, 0, "After 0 moves"},
      {"Tower of Hanoi, 2 disks\n", fault::unreadable, 0, "no move was found in it (line 1"},
      {"[]\n;;\n", fault::unfinished, 0, "After 0 moves"},
      {"A->B\r\n\r\n **A->B** \r\n", fault::larger_on_smaller, 1, R"((line 3: "**A->B**"))"},
      {"A->B, B->B, B->C", fault::same_peg, 1, R"((line 1: "B->B"))"},
      {"[[1, 0, 1],\n [1,\n 0, 2]]", fault::disk_not_on_top, 1, R"((line 2: "[1,  0, 2]"))"},
      {"Move disk 1 from A to D\nThen A->B A->C B->C", fault::unreadable, 0, "could be a move"},
      {"First disk 9 A B\nA->B A->C B->C", fault::unreadable, 0, "line 1"},
      {"Move 3 disks: A->B\nA->B A->C B->C", fault::unreadable, 1, "only a title (line 1"},
      {"A->D", fault::no_such_peg, 0, "A->D"},
      {"Move X to Y\nMove X to Z", fault::no_such_peg, 0, "Move X to Y"},
      {"1 2\n1 259", fault::no_such_peg, 1, "1 259"},
      {"1 2\n1 18446744073709551619", fault::no_such_peg, 1, "line 2"},
      {"[1, 0, 1] [2, 0, -2]", fault::no_such_peg, 1, "[2, 0, -2]"},
      {"−1 A B", fault::no_such_disk, 0, "line 1"},
      {"65537 A B", fault::no_such_disk, 0, "65537"},
      {"Move disk 9 from A to B\nMove disk 2 from A to C", fault::no_such_disk, 0, "disk 9"},
      {"4\nA B\nA C\nB C", fault::unfinished, 3, R"(count says otherwise (line 1: "4"))"},
      {"A B\nA C\nB C\nDone in 2 moves", fault::too_long, 3, R"((line 4: "Done in 2 moves"))"},
      {"Moves: 5\nA B\nA C\nB C", fault::unfinished, 3, "Moves: 5"},
      {"A B\nA C\nB C\nMove count: 5", fault::unfinished, 3, "count: 5"},
      {"A B\nA C\nB C\nTotal: 5", fault::unfinished, 3, "Total: 5"},
      {"A B\n2\nB C", fault::unreadable, 1, R"(pattern of its moves (line 2: "2"))"},
      {"A B\nA C\n1 B C", fault::unreadable, 2, "line 3"},
      {"Move disk 1 from A to B\nA->C", fault::unreadable, 0, "line 1"},
      {"A B\n1 3", fault::unreadable, 1, "line 2"},
      {"1 2 1 3 2 3", fault::unreadable, 0, "no other value"},
      {"A to B rather than A to C, B to C", fault::unreadable, 1, "line 1"},
      {"A->B\n~~A->C~~\nA->C\nB->C", fault::unreadable, 1, "line 2"},
      {"A->B\nA->C\nB->C is illegal", fault::unreadable, 3, R"((line 3: "B->C is illegal"))"},
      {"A to B\nA to C\nAll disks go from A to C", fault::unfinished, 2, "After 2 moves"},
      {"A->B\nPut the big disk to the right\nB->C", fault::unreadable, 1, "line 2"},
      {"disk 0 A B\ndisk 1 A C\ndisk 0 B C", fault::unreadable, 0, "in another way"},
      {"disk 0 A B\ndisk 2 A C\ndisk 0 B C", fault::no_such_disk, 0, "line 1"},
      {"1 A B\n1 A C\n1 B C", fault::unreadable, 1, "in another way"},
      {"1 A B\n1 A C\n1 B A", fault::disk_not_on_top, 1, "line 2"},
      {"B A\nC A\nC B", fault::unreadable, 0, "in another way"},
      {"B->A\nC->A\nC->B", fault::empty_peg, 0, "line 1"},
      {"nach,von\nA,B\nA,C\nB,C", fault::unreadable, 0, R"(source (line 1: "nach,von"))"},
      {"disk None A B\ndisk None A C\ndisk None B C", fault::unreadable, 0, "such as None"},
      {"(go d1 d2 peg2)", fault::unreadable, 0, "line 1"},
      {"Disk 1 from A to B, above disk 2", fault::unreadable, 0, "no other value"},
      {"2\nA B\nA C\nB C", fault::unreadable, 0, "lone number"},
      {"A B\nA C\nB C\nTime:\n12", fault::unreadable, 3, "lone number"},
      {"A->B A->C B->C C-", fault::unfinished, 3, R"(cut off in the next (line 1: "C-"))"},
      {"[[1, 0, 1], [2, 0, 2], [1, 1, 2", fault::unfinished, 2, "cut off"},
      {"[[1, 0, 1], [2, 0, 2], [1, 1, 2], [\n", fault::unfinished, 3, "cut off"},
      {"A->B->C", fault::unreadable, 1, "line 1"},
      {"[[1,0,1],[2],[0,2],[1,1,2]]", fault::unreadable, 0, "line 1"},
      {"Move A to\nMove A to C", fault::unreadable, 0, "Move A to"},
      {"[1.5, 0, 1]", fault::unreadable, 0, "no other value"},
      {"1e3", fault::unreadable, 0, "no move"},
      {"1 2\n1 3\n2 3\n3 1.5", fault::unreadable, 3, "line 4"},
      {"１;A;B\n2;A;C", fault::unreadable, 0, "line 1"},
      {"A->B\nＡ→Ｃ", fault::unreadable, 1, "line 2"},
      {"A->B\nA->C\0\n"s, fault::unreadable, 2, "line 2"},
      {"A->B\n" + std::string(116, 'x') + "盘盘 A->B->\n", fault::unreadable, 1, "xxx...\""},
  };
  for (const sample& each : samples) {
    CAPTURE(each.text);
    const ct::verdict result = ct::verify({.disks = 2}, each.text);
    CHECK(result.fault == each.why);
    CHECK(result.moves_played == each.played);
    CHECK_THAT(std::string(result.message()), contains(each.quote));
  }
}

TEST_CASE("JSON triples that never name peg 0 are read from 0 if that solves the puzzle") {
  const ct::puzzle b_to_c{.disks = 1, .from = ct::peg::b};
  CHECK(ct::verify(b_to_c, "[[1, 1, 2]]"));
  CHECK(ct::verify(b_to_c, "[[1, 2, 3]]"));
  CHECK_FALSE(ct::verify(b_to_c, "1 2"));
}

TEST_CASE("no closing remark of three words is taken for a worded move") {
  dice roll(3);
  for (int round = 0; round < 2000; ++round) {
    std::string text = "A to B\nA to C\nB to C\n";
    for (int letter = 0; letter < 15; ++letter)
      text += letter % 5 == 0 ? " q" : std::string(1, static_cast<char>('a' + roll.below(26)));
    CAPTURE(text);
    REQUIRE(ct::verify({.disks = 2}, text));
  }
}

TEST_CASE("pegs past Z have names that are read back") {
  CHECK(ct::verify({.disks = 2, .pegs = 30}, "A->I\nA->P30\ni->p30"));
  CHECK(ct::verify({.disks = 1, .pegs = 30}, "A->P31").fault == fault::no_such_peg);
}
