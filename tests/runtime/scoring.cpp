// `hanoi check` for those who score many answers: partial credit, --jsonl, and batches.
#include <string>
#include <vector>

#include "../oracles.hpp"
#include "shell.hpp"

namespace {

template <std::size_t Pegs>
void check_moves_left_everywhere() {
  constexpr std::size_t disks = 3;
  const auto distances = oracle::distances_from<disks, Pegs>(oracle::power(Pegs, disks) - 1);
  std::vector<std::string> starts;
  std::string tasks;
  for (std::size_t state = 0; state < distances.size(); ++state) {
    ct::write_to(starts.emplace_back(), oracle::position_of(state, disks, Pegs));
    tasks += R"({"text": "", "start": ")" + starts.back() + "\"}\n";
  }
  const auto reports =
      lines_of(run("hanoi check --jsonl --pegs " + std::to_string(Pegs), tasks).out);
  REQUIRE(reports.size() == distances.size());
  for (std::size_t state = 0; state < distances.size(); ++state) {
    CHECK_THAT(reports[state],
               contains(R"("position": ")" + starts[state] + R"(", "moves_left": )" +
                        std::to_string(distances[state]) + "}"));
  }
}

}  // namespace

TEST_CASE("a report says where the legal moves end, and how far that is from the goal") {
  check_moves_left_everywhere<3>();
  check_moves_left_everywhere<4>();
  CHECK_THAT(run("hanoi check 2 --json --labels l,m,far", "l->m l->m m->far").out,
             contains(R"("position": "m,l", "moves_left": 2})"));
  CHECK_THAT(run("hanoi check 2 --json --rules adjacent", "A->B").out, contains(": 7}"));
  CHECK_THAT(run("hanoi check 70 --json", "A->B").out, contains(": 1180591620717411303422}"));
  CHECK_THAT(run("hanoi check 13 --pegs 4 --json", "A->B").out,
             contains(R"(A", "moves_left": null)"));
  CHECK_THAT(run("hanoi check 2 --json", "A").out,
             contains(R"("position": null, "moves_left": null)"));
}

TEST_CASE("--jsonl gives each line its own puzzle, and a bad line stops nothing") {
  struct line {
    std::string task;
    std::string report;
  };
  const line lines[] = {
      {"\xEF\xBB\xBF"
       R"({"id": 7, "disks": 1, "text": "A->C", "more": [{"a": [1]}]})",
       R"({"id": 7, "solved": true)"},
      {R"({"text": "l r", "disks": "1", "labels": ["l", "m", "r", "s"], "to": "r"})",
       R"({"solved": true)"},
      {R"({"text": "2 1", "disks": 1.0, "labels": [1, 2, 3], "from": 2, "to": 1, "pegs": null})",
       R"({"solved": true)"},
      {R"({"text": "B->A", "start": "BC", "goal": "AC", "disks": 2})", R"({"solved": true)"},
      {R"({"text": "A->C", "disks": 1, "rules": "adjacent"})", "forbidden_move"},
      {R"({"id" : {"run": [1.10, "\u00e9"]} , "disks": 0, "text": ""})",
       R"({"id": {"run": [1.10, "é"]}, "solved)"},
      {R"({"disks": 0, "text": "", "id":123456789012345678901234567890})",
       R"({"id": 123456789012345678901234567890, )"},
      {R"({"id": "cut", "disks": 1, "text": "A->)",
       R"({"id": "cut", "solved": false, "fault": "unreadable")"},
      {"[1, 2]", "line 9 cannot be used: it is not a JSON object"},
      {R"({"disks": 1})", R"(needs \"text\")"},
      {R"({"text": ""})", R"(needs \"disks\" or \"start\")"},
      {R"({"disks": 256, "text": ""})", "at most 255"},
      {R"({"disks": 3, "start": "AA", "text": ""})", "not the number of disks"},
      {R"({"disks": 1, "pegs": 2, "text": ""})", "line 14 cannot be used"},
      {"{\"disks\": 1, \"text\": \"\xFF\"}", "not UTF-8 text; name its encoding"},
      {R"({"disks": 1, "text": "A->C", "score": NaN})", "from byte 39 on, which is 'NaN}'"},
      {R"({"id": 007, "disks": 1, "text": "A->C"})", R"({"solved": false, "fault": "unreadable")"},
      {std::string(R"({"disks": 0, "text": ""})") + '\0' + R"({"disks": 1, "text": ""})",
       "zero byte"},
      {R"([{"disks": 0, "text": ""}, {"disks": 0, "text": ""}])", "a line of its own"},
      {R"({"disks": 1, "text": "", "labels": [["a"], "b", "c"]})", "a string or a number"},
      {R"({"disks": 1, "text": "A->C", "deep": )" + std::string(100'000, '[') +
           std::string(100'000, ']') + "}\r",
       R"({"solved": true)"}};
  std::string tasks;
  for (const line& each : lines) tasks += each.task + "\n";
  const result found = run("hanoi check --jsonl", tasks + " \r\n\n");
  const std::vector<std::string> reports = lines_of(found.out);
  CHECK(found.status == 2);
  REQUIRE(reports.size() == std::size(lines));
  for (std::size_t k = 0; k < reports.size(); ++k)
    CHECK_THAT(reports[k], contains(lines[k].report));
}

TEST_CASE("--jsonl takes files and options, and answers a line before the next has come") {
  const std::string longer = R"({"disks": 1, "text": "So:\nA->B\nB->C"})";
  CHECK(run("hanoi check --jsonl in --find", longer).status == 0);
  CHECK(run("hanoi check --jsonl in --shortest", longer).status == 1);
  CHECK_THAT(run("hanoi check --jsonl missing in", longer).out,
             contains("cannot read 'missing'") && contains(R"({"file": "in", "solved": true)"));
  CHECK_THAT(run("hanoi check 3 --jsonl", longer).err, contains("not both"));
  CHECK(output("hanoi check --jsonl").empty());
  const std::string waits = "mkfifo back; { cat in; echo; read -r r <back; echo \"$r\" >seen; }";
  CHECK_THAT(output(waits + " | hanoi check --jsonl >back; cat seen", longer), contains("Solved"));
}

#ifdef __linux__
TEST_CASE("names that are not UTF-8 stay different") {
  const std::string files = R"sh( "$(printf 'a\376')" "$(printf 'a\377')" 'a\xFF' 'é\n')sh";
  CHECK(output("for f in" + files + "; do cp in \"$f\"; done; hanoi check 1 --json" + files +
                   " | cut -d , -f 1",
               "A->C") == R"({"file": "a\\xFE"
{"file": "a\\xFF"
{"file": "a\\x5CxFF"
{"file": "é\\n"
)");
}
#endif

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__) && \
    !defined(__clang__)  // Sanitizers reserve far more.
TEST_CASE("a file that runs out of memory costs the others nothing") {
  const std::string check = " ulimit -v 40000; hanoi check 1 --format '{from}{to}' in large in";
  const result too_large = run("head -c 60000000 /dev/zero >large;" + check, "AC");
  CHECK_THAT(too_large.out, contains("in: Solved in 1 move.\nlarge: out of memory") &&
                                contains("computer.\nin: Solved in 1 move.\n"));
  const result many_moves = run("yes AB,BA | head -n 500000 >large;" + check, "AC");
  CHECK_THAT(many_moves.out, contains("After 1000000 moves"));
}
#endif
