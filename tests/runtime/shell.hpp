// Running the hanoi program through the shell, as a user runs it.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "catch.hpp"

struct result {
  int status;
  std::string out;
  std::string err;
};

/// Runs a command in a folder of its own, with the input also in the file `in`.
inline result run(const std::string& command, const std::string& input = "") {
  namespace fs = std::filesystem;
  const fs::path folder = fs::temp_directory_path() / ("cthanoi-" + std::to_string(getpid()));
  fs::create_directories(folder);
  std::ofstream(folder / "in", std::ios::binary) << input;
  const std::string line = "cd '" + folder.string() + "' && PATH='" PROGRAM_FOLDER "':$PATH && { " +
                           command + "; } <in >out 2>err";
  const int status = std::system(line.c_str());  // NOLINT(cert-env33-c): the shell is the point
  const auto read = [&](const char* name) {
    std::ostringstream text;
    text << std::ifstream(folder / name).rdbuf();
    return text.str();
  };
  result found{WEXITSTATUS(status), read("out"), read("err")};
  fs::remove_all(folder);
  return found;
}

inline std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream input(text);
  for (std::string line; std::getline(input, line);) lines.push_back(line);
  return lines;
}

inline std::string output(const std::string& command, const std::string& input = "") {
  const result found = run(command, input);
  CAPTURE(command, found.out, found.err);
  REQUIRE(found.status == 0);
  REQUIRE(found.err.empty());
  return found.out;
}
