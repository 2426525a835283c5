// The library's only I/O: tables to a C stream, and the vocabulary to a C++ one.
#pragma once

#include "cthanoi.hpp"

#ifdef CTHANOI_VERSION_MAJOR  // Otherwise tables.hpp has asked for C++20: one error is enough.

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <iosfwd>
#include <string_view>

#include "text/pattern.hpp"

namespace cthanoi {

struct print_options {
  /// Has the fields {disk}, {from}, {to} and {step}, which counts from 1. {{ and }} are braces.
  std::string_view pattern = detail::pattern::standard;
  std::string_view end = "\n";  ///< Follows every move, as it is.
  std::FILE* file = stdout;
};

namespace detail {

struct file_sink {
  std::FILE* file;

  void append(std::string_view text) const {
    if (!text.empty() && std::fwrite(text.data(), text.size(), 1, file) != 1) {
      error::output_could_not_be_written();
    }
  }
  void flush() const {
    if (std::fflush(file) != 0) error::output_could_not_be_written();
  }
};

constexpr void write(sink auto& out, const peg_move& move) {
  pattern(pattern::standard).fill(out, as_stated(move), 0);
}

constexpr void write(sink auto& out, const disk_move& move) {
  pattern("disk {disk} {from}->{to}").fill(out, as_stated(move), 0);
}

constexpr void write(sink auto& out, fault why) { write(out, facts_of(why).name); }

template <class T>
concept showable =
    std::same_as<T, peg> || std::derived_from<T, peg_move> || std::same_as<T, disk_move> ||
    std::same_as<T, position> || std::same_as<T, fault> || std::same_as<T, verdict>;

template <class Traits, std::size_t Capacity>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const fixed_text<Capacity>& text) {
  return out << text.view();
}

}  // namespace detail

/// Prints a range of `disk_move` or `peg_move`, by default as lines of "A->C".
template <detail::range_of_moves Moves>
void print(Moves&& list, const print_options& options = {}) {
  const detail::pattern shape(options.pattern);
  detail::file_sink out{options.file};
  std::uint64_t step = 0;
  for (const auto& move : list) {
    shape.fill(out, detail::as_stated(move), ++step);
    out.append(options.end);
  }
  out.flush();
}

/// Prints a `count_table` or a `split_table` as lines of "n count".
template <detail::integer T, std::size_t Size>
void print(const std::array<T, Size>& table, std::FILE* file = stdout) {
  detail::file_sink out{file};
  for (std::size_t n = 0; n != Size; ++n) {
    detail::write(out, n);
    out.append(" ");
    detail::write(out, table[n]);
    out.append("\n");
  }
  out.flush();
}

/// Shows a peg, a move, a position, a fault or a verdict. (A template over the stream, so that this
/// header need not include the slow <ostream>.)
template <class Traits, detail::showable T>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const T& value) {
  detail::fixed_text<std::size_t{max_disks} * 4> text;  // The longest: "P255" for every disk.
  detail::write(text, value);
  return out << text;
}

}  // namespace cthanoi

#endif
