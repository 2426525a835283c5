#include "task_parser.hpp"

#include <cctype>
#include <cstddef>
#include <string_view>
#include <utility>

#include "../commands/arguments.hpp"
#include "../io/utf8.hpp"
#include "report.hpp"

namespace program {
namespace {

using nlohmann::json;

/// Takes a line from the parser one piece at a time. So nothing is kept of a deep or large value
/// that a task does not use, and a long number in the id keeps all its digits.
class task_listener : public nlohmann::json_sax<json> {
 public:
  task_listener(std::string_view line, std::optional<std::string>& id) : line_(line), id_(id) {}

  bool null() override { return take(nullptr); }
  bool boolean(bool value) override { return take(value); }
  bool number_integer(number_integer_t value) override { return take(value); }
  bool number_unsigned(number_unsigned_t value) override { return take(value); }
  bool number_float(number_float_t value, const string_t& digits) override {
    return take(value, digits);
  }
  bool string(string_t& value) override { return take(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }  // JSON has none.

  bool start_object(std::size_t /*size*/) override { return open(json::object(), "{"); }
  bool start_array(std::size_t /*size*/) override { return open(json::array(), "["); }
  bool end_object() override { return close("}"); }
  bool end_array() override { return close("]"); }

  bool key(string_t& name) override {
    if (depth_ > 1) {
      add_to_id(json_string(name) + ": ");
    } else {
      finish_id();
      key_ = name;
    }
    return true;
  }

  /// The message quotes the place, which names a value such as Python's NaN.
  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const json::exception& /*error*/) override {
    constexpr std::size_t longest_quote = 20;
    std::size_t place = bytes_read - 1;
    while (place > 0 && place < line_.size() &&
           std::isalpha(static_cast<unsigned char>(line_[place - 1])) != 0)
      --place;
    const std::string_view rest = line_.substr(std::min(place, line_.size()));
    if (rest.empty()) throw unusable("its JSON is cut off");
    require_plain_text(line_, "it");
    throw unusable("it is not JSON from byte " + std::to_string(place + 1) + " on, which is '" +
                   on_one_line(rest.substr(0, longest_quote)) + "'");
  }

  json members = json::object();

 private:
  bool take(json value, const std::string& as_written = "") {
    if (depth_ == 0)
      throw unusable("it is not a JSON object, and each task needs a line of its own");
    if (key_ == "id") {
      add_to_id(as_written.empty() ? value.dump() : as_written);
    } else if (depth_ == 1) {
      members[key_] = std::move(value);
    } else if (depth_ == 2 && key_ == "labels" && members[key_].is_array()) {
      members[key_].push_back(std::move(value));
    }
    return true;
  }

  bool open(json empty, const std::string& bracket) {
    if (depth_ > 0 || !empty.is_object()) take(std::move(empty), bracket);
    ++depth_;
    return true;
  }

  bool close(const char* bracket) {
    --depth_;
    if (depth_ == 0) finish_id();
    if (depth_ > 0 && key_ == "id") id_so_far_ += bracket;
    return true;
  }

  void add_to_id(const std::string& piece) {
    if (key_ != "id") return;
    const bool needs_a_comma = !id_so_far_.empty() && id_so_far_.back() != '[' &&
                               id_so_far_.back() != '{' && id_so_far_.back() != ' ';
    id_so_far_ += needs_a_comma ? ", " + piece : piece;
  }

  /// An id is whole only once the parser has gone past it: the 0 of 007 is none.
  void finish_id() {
    if (key_ == "id") id_ = std::exchange(id_so_far_, "");
  }

  std::string_view line_;
  std::optional<std::string>& id_;
  std::string id_so_far_;
  std::string key_;  // Of the task's member that is being read.
  int depth_ = 0;
};

}  // namespace

json parse_task(const std::string& line, std::optional<std::string>& id) {
  // The parser would take a zero byte for the end of the line.
  if (line.find('\0') != std::string::npos) require_plain_text(line, "it");
  task_listener listener(line, id);
  json::sax_parse(line, &listener);
  return std::move(listener.members);
}

}  // namespace program
