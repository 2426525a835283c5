// Lists that are printed by random patterns, and perhaps spoilt, never get a false verdict.
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <string>
#include <vector>

#include "shell.hpp"

namespace {

struct plain_move {
  int disk;
  std::size_t from;
  std::size_t to;
};

using plain_list = std::vector<plain_move>;

void carry(plain_list& out, int disks, std::size_t from, std::size_t via, std::size_t to) {
  if (disks == 0) return;
  carry(out, disks - 1, from, to, via);
  out.push_back({disks, from, to});
  carry(out, disks - 1, via, from, to);
}

/// The truth, by three stacks. It shares nothing with the library.
bool solves(const plain_list& moves, int disks, bool names_the_disk) {
  std::vector<int> stacks[3];
  for (int disk = disks; disk > 0; --disk) stacks[0].push_back(disk);
  for (const plain_move& move : moves) {
    std::vector<int>& from = stacks[move.from];
    std::vector<int>& to = stacks[move.to];
    if (move.from == move.to || from.empty() || (names_the_disk && from.back() != move.disk))
      return false;
    if (!to.empty() && to.back() < from.back()) return false;
    to.push_back(from.back());
    from.pop_back();
  }
  return std::ssize(stacks[2]) == disks;
}

enum class truth { solved, not_solved, unreadable };

struct sample {
  int disks;
  std::string text;
  truth is;
};

class writer {
 public:
  explicit writer(unsigned seed) : roll_(seed) {}

  sample next() {
    const int disks = 2 + roll_.below(3);
    plain_list moves;
    carry(moves, disks, 0, 1, 2);
    const int damage = roll_.below(3);
    if (damage == 1) spoil_a_move(moves, disks);

    const std::vector<std::string> form = pattern();
    const bool names_the_disk = std::ranges::count(form, "{disk}") > 0;
    const std::size_t spoilt = damage == 2 ? roll_.below(moves.size()) : moves.size();
    const std::string names = any_of({"ABC", "abc", "123", "012"});
    const std::string end = any_of({"\n", "\n", "\r\n", "\n\n", "; "});

    std::string text = any_of(
        {"", "", "How many disks? ", "Enter n: ", "Run 7, " + word() + " " + word() + ":\n"});
    for (std::size_t k = 0; k < moves.size(); ++k)
      text += write(k == spoilt ? with_a_spoilt_word(form) : form, moves[k], k + 1, names) + end;
    text += any_of(
        {"\n", "\nDone.\n", "\nTime: 0.2 s\n", "\n" + std::to_string(moves.size()) + " moves\n"});

    if (damage == 2) return {disks, text, truth::unreadable};
    return {disks, text, solves(moves, disks, names_the_disk) ? truth::solved : truth::not_solved};
  }

 private:
  std::string any_of(const std::vector<std::string>& choices) {
    return choices[roll_.below(choices.size())];
  }

  /// No word that the reader knows can be made of these letters.
  std::string word() {
    const std::vector<std::vector<std::string>> scripts = {
        {"q", "w", "j", "v", "é", "ß"}, {"ж", "ю", "б", "я"}, {"λ", "ω", "π"}, {"ש", "ל", "ם"},
        {"移", "盘", "柱", "从"},       {"원", "반", "로"},   {"क", "ख", "ग"}};
    const std::vector<std::string>& letters = scripts[roll_.below(scripts.size())];
    std::string made;
    for (int size = 2 + roll_.below(3); size > 0; --size) made += any_of(letters);
    return made;
  }

  /// Its pieces are fields and words, with a separator between any two.
  std::vector<std::string> pattern() {
    std::vector<std::string> fields = {"{from}", "{to}"};
    if (roll_.below(2) == 0) fields.insert(fields.begin(), "{disk}");
    if (roll_.below(8) == 0) std::swap(fields.back(), fields[roll_.below(fields.size())]);
    const bool has_known_words = roll_.below(2) == 0;

    std::vector<std::string> pieces;
    if (roll_.below(4) == 0) pieces = {"{step}", ". "};
    for (const std::string& field : fields) {
      if (roll_.below(2) == 0) pieces.insert(pieces.end(), {word(), " "});
      if (has_known_words) pieces.insert(pieces.end(), {field.substr(1, field.size() - 2), " "});
      pieces.insert(pieces.end(), {field, any_of({" ", ", ", "\t", " | "})});
    }
    pieces.pop_back();
    return pieces;
  }

  /// One more word stands inside the move, so it can be neither a prompt nor a remark.
  std::vector<std::string> with_a_spoilt_word(std::vector<std::string> pieces) {
    const std::size_t gap = 1 + 2 * roll_.below(pieces.size() / 2);
    const bool follows_a_field = pieces[gap - 1].starts_with('{');
    if (follows_a_field || roll_.below(2) == 0) {
      pieces[gap] += word() + " ";
    } else {
      pieces[gap - 1] += word();
    }
    return pieces;
  }

  void spoil_a_move(plain_list& moves, int disks) {
    const auto place = moves.begin() + roll_.below(std::ssize(moves));
    const plain_move other{1 + roll_.below(disks), roll_.below(std::size_t{3}),
                           roll_.below(std::size_t{3})};
    switch (roll_.below(4)) {
      case 0:
        moves.erase(place);
        break;
      case 1:
        moves.insert(place, other);
        break;
      case 2:
        place->to = other.to;
        break;
      default:
        place->disk = other.disk;
    }
  }

  static std::string write(const std::vector<std::string>& pieces, plain_move move,
                           std::size_t step, const std::string& names) {
    std::string text;
    for (const std::string& piece : pieces) text += piece;
    boost::replace_all(text, "{step}", std::to_string(step));
    boost::replace_all(text, "{disk}", std::to_string(move.disk));
    boost::replace_all(text, "{from}", names.substr(move.from, 1));
    boost::replace_all(text, "{to}", names.substr(move.to, 1));
    return text;
  }

  dice roll_;
};

std::string as_a_task(const sample& each) {
  std::string text = each.text;
  boost::replace_all(text, "\n", "\\n");
  boost::replace_all(text, "\r", "\\r");
  boost::replace_all(text, "\t", "\\t");
  return R"({"disks": )" + std::to_string(each.disks) + R"(, "text": ")" + text + "\"}\n";
}

truth truth_in(const std::string& report) {
  if (report.starts_with(R"({"solved": true)")) return truth::solved;
  return report.find(R"("unreadable")") == std::string::npos ? truth::not_solved
                                                             : truth::unreadable;
}

}  // namespace

TEST_CASE("a list in a random pattern gets its true verdict or none, and most get it") {
  const std::string mode = GENERATE("", "--find");
  writer random(11);
  std::vector<sample> samples(3000);
  std::ranges::generate(samples, [&] { return random.next(); });
  std::string tasks;
  for (const sample& each : samples) tasks += as_a_task(each);
  const std::vector<std::string> reports = lines_of(run("hanoi check --jsonl " + mode, tasks).out);
  REQUIRE(reports.size() == samples.size());

  std::size_t judged_rightly = 0;
  for (std::size_t k = 0; k < samples.size(); ++k) {
    CAPTURE(mode, samples[k].text, reports[k]);
    const truth found = truth_in(reports[k]);
    CHECK((found == samples[k].is || found == truth::unreadable));
    if (found == samples[k].is) ++judged_rightly;
  }
  CHECK(judged_rightly > samples.size() * 9 / 10);
}

TEST_CASE("verify, and the pattern that a report names, give the report's verdict again") {
  writer random(12);
  for (int round = 0; round < 80; ++round) {
    const sample each = random.next();
    const std::string check = "hanoi check --json " + std::to_string(each.disks);
    const std::string report = run(check, each.text).out;
    CAPTURE(each.text, report);
    const ct::verdict verdict = ct::verify({.disks = each.disks}, each.text);
    CHECK_THAT(report,
               contains(R"(", "moves_played": )" + std::to_string(verdict.moves_played) + ","));
    CHECK(static_cast<bool>(verdict) == (truth_in(report) == truth::solved));
    if (truth_in(report) == truth::unreadable) continue;

    const std::string key = R"("pattern": ")";
    const std::size_t begin = report.find(key) + key.size();
    const std::string pattern = report.substr(begin, report.find('"', begin) - begin);
    CHECK(
        run(std::string(check).append(" --format '").append(pattern).append("'"), each.text).out ==
        report);
  }
}
