// The hanoi program's commands.
#include <string>
#include <vector>

#include "shell.hpp"

namespace {

std::string letter(ct::peg which) { return Catch::Detail::stringify(which); }

}  // namespace

TEST_CASE("moves writes the textbook forms byte for byte") {
  CHECK(output("hanoi moves 2") == "A->B\nA->C\nB->C\n");
  CHECK(output("hanoi moves 2 --end ' '") == "A->B A->C B->C ");
  CHECK(output("hanoi moves 1 --format '{from} ----> {to}'") == "A ----> C\n");
  CHECK(output("hanoi moves 1 --format '{from}-->{to}' --end ''") == "A-->C");
  CHECK(output("hanoi moves 1 --format '从{from}移动到{to}'") == "从A移动到C\n");
  CHECK(output("hanoi count 2; hanoi moves 2 --format '{from} {to}' --labels 1,2,3") ==
        "3\n1 2\n1 3\n2 3\n");  // CSES 2165
  CHECK(output("hanoi moves 3 --json") ==
        "[[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]]\n");
  CHECK(output("hanoi moves 0 --json") == "[]\n");
  CHECK(output("hanoi moves 1 --format '[{disk},{to}]' --labels '{from},b,%s' --from %s --to "
               "'{from}'") == "[1,{from}]\n");
  CHECK(output("hanoi moves", "1\n1\n") == "A->C\nA->C\n");
  CHECK(output("hanoi moves --start CCA --goal AAC") == "A->B\nC->B\nC->A\nB->A\nB->C\n");
}

TEST_CASE("count and table are exact") {
  CHECK(output("hanoi count 100") == "1267650600228229401496703205375\n");
  CHECK(output("hanoi count 010") == "1023\n");
  CHECK(output("hanoi count 100000").size() == 30104);
  CHECK(output("hanoi count --pegs 4",
               "\xEF\xBB\xBF"
               "1 3\r\n\n12, 64;28") == "1\n5\n81\n18433\n769\n");
  CHECK(output("hanoi count --start CCA --goal AAC; hanoi count --start BBA --to B") == "5\n7\n");
  CHECK(output("hanoi table 4 --pegs 4") == "0 0\n1 1\n2 3\n3 5\n4 9\n");
  CHECK(output("hanoi table 10000 --pegs 4 | tail -n 1") ==
        "10000 374931278650296101567069263458900577819295745\n");
}

TEST_CASE("each number is answered before the next is read") {
  CHECK(output(
            "mkfifo q a; hanoi count <q >a & exec 3>q 4<a; echo 5 >&3; timeout 20 head -n 1 <&4") ==
        "31\n");
}

TEST_CASE("pieces made with --skip and --take join to the whole") {
  for (const std::string question : {"12", "25 --pegs 4", "--start ABCABCABCA"}) {
    for (const std::string format : {"", " --format '{step} {disk} {from} {to}'"}) {
      const std::string moves = std::string("hanoi moves ").append(question).append(format);
      const std::string pieces = "for part in '--take 99' '--skip 99 --take 1' '--skip 100'; do ";
      CHECK(output(std::string(pieces).append(moves).append(" $part; done")) == output(moves));
    }
  }
  CHECK(output("hanoi moves 3 --skip 99999999999999999999999").empty());
  CHECK(output("hanoi moves 3 --skip 6 --take 99999999999999999999999 --json") == "[[1, 0, 2]]\n");
  CHECK(output("hanoi moves 100 --skip 633825300114114700748351602687 --take 1 --format "
               "'{step} {disk}'") == "633825300114114700748351602688 100\n");
}

TEST_CASE("unusable arguments give status 2, the cause and no output") {
  const std::pair<const char*, const char*> cases[] = {
      {"", "--help"},
      {"moves -1", "negative"},
      {"moves x", "decimal"},
      {"moves 0x10", "decimal"},
      {"moves 256", "at most 255"},
      {"moves 3 --pegs 2", "at least 3 pegs"},
      {"moves 3 --pegs 256 --json", "255 pegs"},
      {"moves 3 --to D", "no such peg"},
      {"moves 3 --format {x}", "fields"},
      {"moves 3 --json --end x", "excludes"},
      {"moves 3 --skip -1", "negative"},
      {"moves 1 'x!' 'y!'", "x!"},
      {"moves 1 'x!' 'y!'", "y!"},
      {"moves 3 --labels я,Я,b", "distinct"},
      {"moves 3 --labels a,A,b", "distinct"},
      {"moves 3 --labels a,,b", "empty"},
      {"moves 3 --labels a,b,c --pegs 4", "3 labels for 4"},
      {"count 100001", "at most 100000"},
      {"table 10001", "at most 10000"},
      {"table", "required"},
      {"moves --start ABX", "no such peg"},
      {"moves --start AB --goal ABC", "differ"},
      {"moves 3 --start ABC", "not both"},
      {"check 3 --start ABC", "not both"},
      {"moves 3 --goal ABC", "requires"},
      {"count --start BAAAAAAAAAAAA --pegs 4", "at most 16777216 positions"},
      {"table 13 --pegs 4 --rules cyclic", "at most 16777216 positions"},
      {"count 3 --rules AB,BC", "reach every peg"},
      {"show 3 --rules AB,BC,CD,DA", "a peg that the puzzle lacks"},
      {"count --rules next", "--rules takes adjacent, cyclic or a list"},
      {"show 3 --after 8", "past the end"},
      {"show 11 --as svg", "at most 1023 moves"},
      {"show", "give N"},
      {"check 3 missing", "No such file"},
      {"check 3 .", "directory"},
      {"check 3 /dev/zero", "longer than 256 MB"},
      {"moves 3 >/dev/full", "No space left"},
      {"moves 40 >/dev/full", "No space left"},
      {"--help >/dev/full", "No space left"}};
  for (const auto& [arguments, cause] : cases) {
    CAPTURE(arguments);
    const result found = run(std::string("hanoi ") + arguments);
    CHECK(found.status == 2);
    CHECK(found.out.empty());
    CHECK_THAT(found.err, contains(cause));
  }
  CHECK_THAT(run("hanoi check 1",
                 "\xFF\xFE"
                 "A->C")
                 .err,
             contains("not UTF-8"));
  CHECK_THAT(run("hanoi count", "1,000").err, contains("one number or several"));
  CHECK_THAT(run("hanoi count", "disks\n3").err, contains("not 'disks'"));
}

TEST_CASE("a closed pipe ends the program quietly") {
  CHECK(output("hanoi moves 64 | head -n 1") == "A->B\n");
}

TEST_CASE("past the limit of a search, a tower between two positions still has its answers") {
  const std::string tower = " --pegs 4 --start " + std::string(13, 'A');
  for (const std::string command : {"hanoi count", "hanoi moves", "hanoi show --after 50"})
    CHECK(output(command + tower) == output(command + " 13 --pegs 4"));
  CHECK_THAT(output("hanoi moves" + tower + " | hanoi check --shortest" + tower),
             contains("takes 97"));
  CHECK(output("hanoi count --rules adjacent --start " + std::string(16, 'A')) == "43046720\n");
  CHECK(output("hanoi count 20 --pegs 4 --rules cyclic --to A") == "0\n");
  const std::string settled = " --pegs 4 --start BBBACDACDACDA --goal CCCACDACDACDA";
  CHECK(output("hanoi count" + settled) == "5\n");
  CHECK(output("hanoi show --after 5 --as position" + settled) == "CCCACDACDACDA\n");
}

TEST_CASE("table takes the pegs of its tower") {
  CHECK(output("hanoi table 3 --rules cyclic --to B") == "0 0\n1 1\n2 5\n3 15\n");  // OEIS A005665
  CHECK(output("hanoi table 2 --rules adjacent --from B") == "0 0\n1 1\n2 4\n");
  CHECK(output("hanoi table 1 --pegs 4 --rules cyclic --from D --to C") == "0 0\n1 3\n");
  CHECK_THAT(run("hanoi table 3 --to D").err, contains("no such peg"));
}

TEST_CASE("check reports what it found") {
  CHECK(output("hanoi check 1 in", "1 2\n2 3") ==
        "Solved in 2 moves.\nThe shortest solution takes 1 move.\n"
        "Pegs were read as numbered from 1.\nThe pattern of the moves is {from} {to}\n");
  CHECK_THAT(output("hanoi check 1 --pegs 5", "A E"), contains("shortest known"));
  CHECK(output("hanoi check --start DA --goal DB --pegs 4 in", "A->B") ==
        "Solved in 1 move.\nThe shortest solution takes 1 move.\n");
  CHECK_THAT(output("hanoi check 1 --labels 甲,乙,丙", "从甲移到丙"), contains("Solved"));
  CHECK_THAT(
      output("hanoi check 1 --labels 'peg,peg one,end' --to 'peg one'", "PEG to Peg One, pegged"),
      contains("Solved"));
  CHECK_THAT(output("hanoi check 1 --labels 0,1,2 --from 1", "[[1, 1, 2]]"), contains("Solved"));
  CHECK(run("hanoi check 1 --labels 1,2,3", "1 0").status == 1);
  CHECK(run("hanoi check 1").status == 1);
  CHECK_THAT(run("hanoi check 1", "left to right").err, contains("--labels"));
  CHECK(run("hanoi check 1", "A").status == 2);

  const result wrong = run("hanoi check 1", "1 0");
  CHECK(wrong.status == 1);
  CHECK(wrong.out ==
        "Not solved. Move 1 takes from peg 1, which is empty (line 1: \"1 0\").\n"
        "Pegs were read as numbered from 0.\nThe pattern of the moves is {from} {to}\n\n"
        " |   |   |\n===  |   |\n-----------\n 0   1   2\n");
  CHECK(run("hanoi check 30", "B A").out.find('=') == std::string::npos);
  CHECK(run("hanoi check 1 --json", "\"B\"\t\\A").out ==
        R"({"solved": false, "fault": "empty_peg", "moves_played": 0, "shortest": 1, "move": 1, )"
        R"("line": 1, "record": "\"B\"\t\\A", "pattern": "{from}\" \\{to}", )"
        R"("first_peg_number": null, "message": "Move 1 takes )"
        R"(from peg B, which is empty (line 1: \"\"B\"\t\\A\").", "position": "A", )"
        R"("moves_left": 1})"
        "\n");
}

TEST_CASE("check reads back what moves writes, and blames a changed move or a later one") {
  const std::vector<std::string> forms = {
      "",
      "--json",
      "--end ' '",
      "--format '{from} ----> {to}'",
      "--format '从{from}移动到{to}'",
      "--format '{from} {to}'",
      "--format '{step}) {from},{to}'",
      "--format '({disk}, {from}, {to})' --end ' '",
      "--format '{step}. Move disk {disk} from {from} to {to}'"};
  dice roll(3);
  for (std::size_t round = 0; round < 5 * forms.size(); ++round) {
    const ct::puzzle problem = roll.puzzle(8, 6);
    const std::string question = " " + std::to_string(problem.disks) + " --pegs " +
                                 std::to_string(problem.pegs) + " --from " + letter(problem.from) +
                                 " --to " + letter(problem.to) + " ";
    const std::string& form = forms[round % forms.size()];
    const std::string moves = std::string("hanoi moves").append(question).append(form);
    const std::string check = "hanoi check --json" + question;
    std::string text = output(moves);
    CAPTURE(moves);
    const std::uint64_t count = ct::move_count(problem);
    CHECK_THAT(output(check, text), contains("\"moves_played\": " + std::to_string(count) + ","));

    // The last peg in the text of the first k + 1 moves is the target of move k.
    const std::uint64_t k = roll.below(count);
    const std::string pegs = std::string(form == "--json" ? "012345" : "ABCDEF")
                                 .substr(0, static_cast<std::size_t>(problem.pegs));
    char& target = text.at(output(moves + " --take " + std::to_string(k + 1)).find_last_of(pegs));
    target = pegs[(pegs.find(target) + 1) % pegs.size()];
    const result spoilt = run(check, text);
    CAPTURE(text, k);
    REQUIRE(spoilt.status == 1);
    CHECK(std::stoull(spoilt.out.substr(spoilt.out.find("played\": ") + 9)) >= k);
  }
}

TEST_CASE("show gives a position as letters, text or SVG") {
  CHECK(output("hanoi show 3 --after 5 --as position") == "ABC\n");
  CHECK(output("hanoi show 100 --after 633825300114114700748351602688 --as position") ==
        std::string(99, 'B') + "C\n");
  CHECK(output("hanoi show --start lo,lo,mid --labels lo,mid,hi --after 1 --as position") ==
        "lo,lo,hi\n");
  CHECK(output("hanoi show --start DA --pegs 4") == ct::draw(ct::position("DA")).view());

  const std::string still = output("hanoi show 1 --after 1 --as svg --labels '<b>,&amp;,\"'");
  CHECK_THAT(still, contains(">&lt;b&gt;</text>") && contains(">&amp;amp;</text>"));
  CHECK_THAT(still, !contains("animate"));
  CHECK(output("hanoi show 3 --as svg | grep -c animateTransform") == "3\n");
}

TEST_CASE("a value arrives as it was typed") {
  const std::string texts[] = {"[[]]", "[[aa]]", "[a,b]", "[]", "{}", "%%", "++", "\"x\"", "="};
  for (const std::string& text : texts) {
    CHECK(output("hanoi moves 1 --end '" + text + "'") == "A->C" + text);
    CHECK(output("hanoi moves 1 '--end=" + text + "'") == "A->C" + text);
    CHECK_THAT(output("f='" + text + "' && set -f && cp in $f && hanoi check 1 $f", "A->C"),
               contains("Solved"));
  }
  CHECK(output("hanoi moves --end= 2") == "A->BA->CB->C");
}

TEST_CASE("--version and --help") {
  CHECK(output("hanoi --version") == "hanoi " PROJECT_VERSION "\n");
  CHECK_THAT(output("hanoi --help"),
             contains("\n  hanoi count 64 --pegs 4                 18433\n"));
}

TEST_CASE("every command keeps the rules, by recursion or by search") {
  CHECK(output("hanoi moves 1 --rules Adjacent --labels 1,2,3") == "1->2\n2->3\n");
  CHECK(output("hanoi count --rules cyclic", "1 2 6") == "2\n7\n447\n");
  CHECK(output("hanoi count --rules cyclic --pegs 4", "3 1 8") == "21\n3\n400\n");
  CHECK(output("hanoi table 3 --rules ab,ba,bc,cb") == "0 0\n1 2\n2 8\n3 26\n");
  CHECK(output("hanoi table 3 --rules adjacent --pegs 4") == "0 0\n1 3\n2 10\n3 19\n");
  CHECK(output("hanoi count --start AAAAAAAAAA --pegs 4") == "49\n");
  CHECK(output("hanoi show 1 --pegs 5 --rules adjacent --after 3 --as position") == "D\n");
  CHECK(output("hanoi moves 1 --pegs 5 --rules cyclic --skip 1 --take 2 --json") ==
        "[[1, 1, 2], [1, 2, 3]]\n");
  const std::string questions[] = {"7 --rules AB,BC,CA,AC",
                                   "--start CABBA --goal BCCAA --rules cyclic",
                                   "5 --pegs 4 --rules adjacent", "--start ABCDE --pegs 5"};
  for (const std::string& question : questions) {
    const std::string count = output("hanoi count " + question + " | tr -d '\\n'");
    const std::string moves = count + " moves.\n",
                      shortest = "The shortest solution takes " + moves;
    CHECK(output("q='" + question + "' && hanoi moves $q | hanoi check $q") ==
          ("Solved in " + moves).append(shortest));
  }
  const result wrong = run("hanoi check 20 --pegs 4 --rules adjacent --json", "A->C");
  CHECK(wrong.status == 1);
  CHECK_THAT(wrong.out, contains(R"("forbidden_move", "moves_played": 0, "shortest": null)"));
}

TEST_CASE("from the last peg, the default target is the first") {
  CHECK(run("hanoi check 3 --from C", "").status == 1);
  CHECK(run("hanoi check --jsonl", R"({"disks": 3, "from": "C", "text": ""})").status == 1);
  CHECK(output("hanoi moves 1 --from C") == "C->A\n");
  CHECK(output("hanoi moves 1 --from C --pegs 4") == "C->D\n");
  CHECK(output("hanoi moves 1 --from z --labels w,x,y,z") == "z->w\n");
  CHECK(output("hanoi count 3 --from C --to C") == "0\n");
}
