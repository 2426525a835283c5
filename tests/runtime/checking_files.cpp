// `hanoi check` with patterns, encodings and whole classes of files.
#include <string>
#include <vector>

#include "expectation.hpp"

TEST_CASE("--format reads back whatever moves writes") {
  const std::vector<std::string> texts = {"",     " ",  ",", "->", "-",  " to ",
                                          "}}{{", "\n", ".", "*(", "移", " go"};
  const std::vector<std::string> labels = {"", " --labels 1,2,3,4", " --labels 'a,ab,x y,甲'",
                                           " --labels '1.5,<,+,-' "};
  const std::vector<std::string> ends = {"\n", " ", "\r\n", ", "};
  dice roll(5);
  int read = 0;
  for (int round = 0; round < 120; ++round) {
    std::vector<std::string> fields = {"{to}", roll.below(4) == 0 ? "{disk}" : "{from}"};
    for (const char* more : {"{disk}", "{step}", "{from}"}) {
      if (roll.below(3) == 0) fields.emplace_back(more);
    }
    std::string pattern = texts[roll.below(texts.size())];
    for (std::size_t left = fields.size(); left > 0; --left) {
      std::swap(fields[roll.below(left)], fields[left - 1]);
      pattern += fields[left - 1] + texts[roll.below(texts.size())];
    }
    const int disks = 1 + roll.below(11);
    const std::string question = std::to_string(disks) + " --pegs 4" +
                                 labels[roll.below(labels.size())] + " --format='" + pattern + "'";
    const std::string moves =
        "hanoi moves " + question + " --end '" + ends[roll.below(ends.size())] + "' 2>/dev/null";
    const std::string check = " | hanoi check " + question;
    const result found = run(moves + check);
    CAPTURE(moves, found.out, found.err);
    if (found.err.find("in two ways") != std::string::npos) continue;
    ++read;
    CHECK_THAT(found.out,
               contains("Solved in " + std::to_string(ct::move_count(disks, 4)) + " move"));
    CHECK(run(std::string(moves).append(" --skip 1").append(check)).status != 0);
  }
  CHECK(read > 110);
}

TEST_CASE("--format blames a wrong move, and refuses what it cannot be sure of") {
  CHECK_THAT(run("hanoi check 2 --format '{to}<{disk}<{from}'", "So:\nb<1<a ok\nb<2<a ok").out,
             contains("Move 2 puts disk 2 on the smaller disk 1 on peg B (line 3: \"b<2<a ok\")."));
  CHECK_THAT(output("hanoi check 2 --format 'go {from} {to}'", "go A Bgo A Cgo B C"),
             contains("Solved"));
  CHECK_THAT(output("hanoi check 2 --format '{from} {to}'", "3\n0 1\n0 2\n1 2"),
             contains("from 0"));
  CHECK(run("hanoi check 1 --format '{from}{to}'", "AC\nCD").status == 2);
  CHECK(run("hanoi check 1 --format '{from}>{to}'", "A>D").status == 1);
  CHECK(run("hanoi check 1 --format 'from {from} to {to}'", "from C\nfrom A to C").status == 2);
  for (const char* text : {"-1 2\n1 3", "1 3.5"})
    CHECK(run("hanoi check 1 --format '{from} {to}'", text).status == 2);
  CHECK_THAT(run("hanoi check 1 --format 'go {from} {to}'", "go A C\ngo no where").err,
             contains("line 2"));
  CHECK_THAT(run("hanoi check 1 --format 'go {from} {to}'", "A->C").err, contains("no line fits"));
  CHECK_THAT(run("hanoi check 1 --pegs 12 --format '{from}{to}'", "112").err, contains("two ways"));
  CHECK_THAT(run("hanoi check 1 --format '{disk}{from}'").err, contains("needs {to}"));
}

TEST_CASE(
    "--format passes over the rest of a line only if it has the same words, or is under {_}") {
  const std::string arrows = "--format '{from}->{to}'";
  expect({arrows, "Step 1: A->B ok\nStep 2: A->C ok\nStep 3: B->C ok\n", 0, "Solved"});
  expect({arrows, "n? Step 1: A->B\nStep 2: A->C\nStep 3: B->C\n", 0, "Solved"});
  expect({arrows, "A->B A: 2 B: 1\nA->C A: B: 1\nB->C A: B:\n", 0, "Solved"});
  expect({"--format '{from} {to}'", "0 1 [[2], [1], []]\n0 2 [[], [1], [2]]\n1 2 [[], [], [2, 1]]",
          0, "Solved"});
  expect({arrows, "A->B ok\nA->C ok\nB->C not ok\n", 2, "--format '{from}->{to} not ok'"});
  expect({arrows, "A->B\nA->C\nB->C C A\n", 2, "line 3"});
  expect({arrows, "A->B, A->C, or not B->C\n", 2, "line 1"});

  expect({"--format '{from}->{to} {_}'", "A->B ok\nA->C\nB->C not ok\n", 0, "Solved"});
  expect({"--format '{_},{from},{_},{to}'", "7,1,,2\n8 x,1,3 3,3\n1,2,y,3\n", 0, "Solved"});
  expect({"--format '{_} from {from} to {to}'",
          "The small one from A to B\nAnother from A to C\nA from B to C\n", 0, "Solved"});
  expect({"--format '{from}->{to}\nNow {_}'", "A->B\nNow 2 1\nA->C\nNow - 1 2\nB->C\nNow done\n", 0,
          "Solved"});
}

TEST_CASE("a list may have nothing between its moves") {
  for (const std::string labels : {"", " --labels 1,2,3"}) {
    const std::string question = " 12 --format '{from}{to}'" + labels;
    CHECK_THAT(output(std::string("hanoi moves --end ''")
                          .append(question)
                          .append(" | hanoi check")
                          .append(question)),
               contains("Solved in 4095"));
  }
}

TEST_CASE("each move may fit any of several patterns") {
  const std::string both = "--format '{from}->{to}' --format '{to} gets {from} {_}'";
  expect({both, "A->B\nC gets A at last\nB->C\n", 0, "Solved"});
  expect({both, "A->B\nA gets C\nB->C\n", 1, "Move 2"});
  expect({"--format '{from} {to}' --format '{to} {from}'", "A B\nA C\nB C\n", 2, "two ways"});
  expect({"--format '{from}{to}' --format '{x}'", "", 2, "the fields"});
}

TEST_CASE("--encoding converts the input, and other bytes are refused with its name") {
  const std::string labels = " --labels 'é,b,ü'";
  for (const std::string encoding : {"UTF-16", "UTF-16LE", "CP1252"}) {
    const std::string encode =
        ("iconv -f UTF-8 -t " + encoding).append(" | hanoi check").append(labels);
    const std::string named = std::string(encode).append(" --encoding ").append(encoding);
    CHECK(run(named + " 1", "é->ü\r\n").status == 0);
    CHECK(run(named + " --jsonl", "{\"disks\": 1, \"text\": \"é->ü\"}\n").status == 0);
    CHECK_THAT(run(encode + " 1", "é->ü").err, contains("--encoding"));
  }
  CHECK_THAT(run("iconv -f UTF-8 -t UTF-16LE | hanoi check 1", "A->C").err, contains("--encoding"));
  CHECK_THAT(run("hanoi check 1 --encoding UTF-16", "A->").err,
             contains("not UTF-16 text from byte 3"));
  CHECK_THAT(run("hanoi check 1 --encoding klingon", "A->C").err,
             contains("does not know 'klingon'"));
}

TEST_CASE("--first-disk and --shortest") {
  const std::string from_0 = "0 A B\n1 A C\n0 B C\n";
  CHECK_THAT(run("hanoi check 2", from_0).err, contains("--first-disk 0"));
  CHECK_THAT(output("hanoi check 2 --first-disk 0", from_0), contains("Solved"));
  CHECK_THAT(output("hanoi check 2 --first-disk 0 --format '{disk} {to}'", "0 B\n1 C\n0 C"),
             contains("Solved"));
  CHECK(run("hanoi check 1 --first-disk 0", "disk -1 A C").status == 1);
  CHECK_THAT(run("hanoi check 2", "7 A B").out, !contains("--first-disk"));
  CHECK_THAT(run("hanoi moves 4 --json | hanoi check 3").out, !contains("--first-disk"));
  const result longer = run("hanoi check 1 --shortest --json", "A->B B->C");
  CHECK(longer.status == 1);
  CHECK_THAT(longer.out, contains("\"too_long\"") && contains("it can be done in 1."));
  CHECK(run("hanoi check 1 --shortest", "A->C").status == 0);
  CHECK_THAT(run("hanoi check 13 --pegs 4 --rules cyclic --shortest").err, contains("at most"));
}

TEST_CASE("several files get a line each, and the worst status") {
  const std::string files = "echo A-C >good; echo A-B >short; echo A >'o\"dd'; hanoi check ";
  const result two = run(files + "--start A good short");
  CHECK(two.status == 1);
  CHECK_THAT(two.out, contains("good: Solved in 1 move.\nshort: Not solved. After 1 move"));
  const result all = run(files + "1 --json missing 'o\"dd' good | cut -d, -f1-3");
  CHECK(all.out == R"({"file": "missing", "solved": false, "fault": "unreadable"
{"file": "o\"dd", "solved": false, "fault": "unreadable"
{"file": "good", "solved": true, "fault": "none"
)");
  CHECK(run(files + "1 missing short good").status == 2);
  CHECK(run(files + "1 good good").status == 0);
  CHECK_THAT(run("hanoi check 1 --json missing").out, contains("\"unreadable\""));
}

TEST_CASE("what moves writes by default or as JSON is read back under any labels") {
  const std::string labels = GENERATE("x,1.5,y", "'x,>,y'", "x,-,y", "'x,<,y'", "'x,->,y'", "1,2,3",
                                      "2,1,0", "and,to,7", "a,2,c");
  const std::string form = GENERATE("", " --json");
  const std::string question = " 3 --labels " + labels;
  CHECK_THAT(output("hanoi moves" + question + form + " | hanoi check" + question),
             contains("Solved in 7"));
}

TEST_CASE("a message names the real cause") {
  CHECK_THAT(run("hanoi check 1", "Move from A to\nMove from A to C").err, !contains("No move"));
  CHECK(output("mkfifo p; exec 3<>p 4>p 3>&-; hanoi check 1 --json >&4 2>/dev/null; echo $?",
               "A") == "2\n");
  for (const char* text : {"1,000,000", "\"1,000\"", "5;12,345", "5,1,000"})
    CHECK_THAT(run("hanoi count --pegs 9", text).err, contains("one number or several"));
#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && \
    !defined(__clang__)  // Sanitizers reserve far more.
  CHECK_THAT(run("ulimit -v 50000; hanoi count --start AAAAAAAAAAAA --pegs 4").err,
             contains("out of memory"));
#endif
}
