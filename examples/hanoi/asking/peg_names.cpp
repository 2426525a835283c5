#include "peg_names.hpp"

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "../commands/arguments.hpp"
#include "../io/utf8.hpp"

namespace program {
namespace {

std::vector<std::string> split_at_commas(const std::string& text) {
  std::vector<std::string> parts;
  boost::split(parts, text, boost::is_any_of(","));
  for (std::string& part : parts) boost::trim(part);
  return parts;
}

std::vector<std::string> split_into_characters(const std::string& text) {
  std::vector<std::string> parts = characters_of(text);
  std::erase_if(parts, [](const std::string& part) { return part == " " || part == ","; });
  return parts;
}

/// As the reader compares them, so that it can tell any two labels apart.
bool differ_only_in_case(std::string_view one, std::string_view other) {
  using ct::detail::reading::excerpt;
  return excerpt::of(one) == excerpt::of(other);
}

/// Neither a terminal nor XML can show these.
bool has_control_character(std::string_view label) {
  constexpr std::string_view u_fffe = "\xEF\xBF\xBE";
  constexpr std::string_view u_ffff = "\xEF\xBF\xBF";
  return std::any_of(label.begin(), label.end(), [](unsigned char c) { return c < ' '; }) ||
         label.find(u_fffe) != std::string_view::npos ||
         label.find(u_ffff) != std::string_view::npos;
}

}  // namespace

peg_names::peg_names(const std::string& list) : labels_(split_at_commas(list)) {
  require_utf8(list, "--labels");
  if (labels_.size() > ct::max_pegs) throw unusable("--labels takes at most 255 pegs");
  for (const std::string& label : labels_) {
    if (label.empty()) throw unusable("--labels has an empty label");
    if (has_control_character(label)) throw unusable("--labels has a control character");
    for (const std::string_view earlier : views_) {
      if (differ_only_in_case(earlier, label)) {
        throw unusable("--labels must be distinct, ignoring case, but '" + label + "' repeats");
      }
    }
    views_.emplace_back(label);
  }
}

peg_names peg_names::numbered(int first, int pegs) {
  std::string list = std::to_string(first);
  for (int i = 1; i < pegs; ++i) list += "," + std::to_string(first + i);
  return peg_names(list);
}

std::string peg_names::name_of(ct::peg which) const {
  std::string name;
  ct::write_to(name, which, names());
  return name;
}

int peg_names::characters_in(ct::peg which) const {
  return static_cast<int>(characters_of(name_of(which)).size());
}

ct::peg peg_names::parse_peg(std::string_view label, int pegs, const std::string& what) const {
  const int named = std::min(pegs, ct::max_pegs);
  for (int i = 0; i < named; ++i) {
    if (differ_only_in_case(label, name_of(ct::nth_peg(i)))) return ct::nth_peg(i);
  }
  throw unusable(what + ": no such peg as '" + std::string(label) + "'; the pegs are " +
                 name_of(ct::peg::a) + " to " + name_of(ct::nth_peg(named - 1)));
}

ct::position peg_names::parse_position(const std::string& text, int pegs,
                                       const std::string& what) const {
  // Of the default names, only those such as P27 have several characters, and they have digits.
  const bool is_only_letters = labels_.empty() && text.find_first_of("0123456789") == text.npos;
  const bool by_character = text.empty() || are_single_characters(pegs) || is_only_letters;
  const auto parts = by_character ? split_into_characters(text) : split_at_commas(text);
  auto where = ct::position::tower(static_cast<int>(parts.size()), ct::peg::a);
  int disk = 0;
  for (const std::string& label : parts) where.place(++disk, parse_peg(label, pegs, what));
  return where;
}

std::string peg_names::spell(const ct::position& where, int pegs) const {
  std::string text;
  const std::string separator = are_single_characters(pegs) ? "" : ",";
  for (int disk = 1; disk <= where.disks(); ++disk) {
    text += (disk == 1 ? "" : separator) + name_of(where.peg_of(disk));
  }
  return text;
}

bool peg_names::are_single_characters(int pegs) const {
  for (int i = 0; i < std::min(pegs, ct::max_pegs); ++i) {
    if (characters_in(ct::nth_peg(i)) != 1) return false;
  }
  return true;
}

}  // namespace program
