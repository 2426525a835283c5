// Where the characters of a UTF-8 text begin.
#pragma once

namespace cthanoi::detail {

/// Each byte of a character but the first has the form 10xxxxxx.
constexpr bool continues_a_character(unsigned byte) noexcept { return (byte & 0xC0) == 0x80; }

}  // namespace cthanoi::detail
