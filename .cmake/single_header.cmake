# cmake -DOUTPUT=FILE [-DSMALL=ON] -P single_header.cmake
# Joins cthanoi.hpp and print.hpp, with all that they include, into one header that can be pasted.
# The small one has tables.hpp and `print` alone, with no comments or layout, for online judges.
cmake_minimum_required(VERSION 3.21)

# Sets `result` to a header's text with its own includes filled in, or to nothing the second time.
function(expand path result)
  get_filename_component(path "${path}" ABSOLUTE)
  get_property(seen GLOBAL PROPERTY "seen ${path}")
  set_property(GLOBAL PROPERTY "seen ${path}" TRUE)
  set(text "")
  if(NOT seen)
    get_filename_component(folder "${path}" DIRECTORY)
    file(READ "${path}" text)
    string(REPLACE "#pragma once\n" "" text "${text}")
    string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${text}")
    foreach(line IN LISTS includes)
      string(REGEX REPLACE "#include \"(.+)\"" "\\1" name "${line}")
      expand("${folder}/${name}" included)
      string(REPLACE "${line}\n" "${included}" text "${text}")
    endforeach()
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Each function below rewrites the variable `text`, and is one step in making the small header.

function(drop_unused_errors)
  string(REGEX MATCHALL "inline void [A-Za-z0-9_]+\\(\\)" causes "${text}")
  list(TRANSFORM causes REPLACE "inline void (.*).." [[\1]])
  set(message "[^\"]*(\"[^\"]*\"[ \n]*)+")
  foreach(cause IN LISTS causes)
    if(NOT text MATCHES "error::${cause}")
      string(REGEX REPLACE "[^\n]*void ${cause}..${message}\\);[ \n]}" "" text "${text}")
    endif()
  endforeach()
  set(text "${text}" PARENT_SCOPE)
endfunction()

# Where one header closes a namespace and the next opens the same one.
function(join_namespaces)
  foreach(space IN ITEMS cthanoi cthanoi::detail)
    string(REGEX REPLACE "}  // namespace ${space}\n(//[^\n]*|[ \n])*namespace ${space} {" "" text "${text}")
  endforeach()
  set(text "${text}" PARENT_SCOPE)
endfunction()

function(drop_comments_and_layout)
  string(REGEX REPLACE " *//[^\n]*|/\\*[a-z_ =]*\\*/|\\[\\[nodiscard]]" "" text "${text}")
  string(REGEX REPLACE "\n[ \n]*" "\n" text "${text}")
  # What is matched whole keeps the spaces inside it: literals, and signs that would run together.
  string(REGEX REPLACE [[ ?("[^"]*"|'.'|[>&*] =|[-+*/%|^!<>]=|[],;{}?()<=*/|+]|&&|->) ?]] [[\1]] text "${text}")
  string(REGEX REPLACE "([,{>])\n([^#])" [[\1\2]] text "${text}")
  string(REGEX REPLACE "([;}])\n}" [[\1}]] text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

# A message must keep its words. So each string literal waits in a variable while words are
# abbreviated, and a number such as @7@ holds its place.
macro(set_literals_aside)
  set(literals 0)
  while(text MATCHES "\"[^\"]*\"")
    math(EXPR literals "${literals} + 1")
    set(literal_${literals} "${CMAKE_MATCH_0}")
    string(REPLACE "${CMAKE_MATCH_0}" "@${literals}@" text "${text}")
  endwhile()
endmacro()

macro(put_literals_back)
  foreach(number RANGE 1 ${literals})
    string(REPLACE "@${number}@" "${literal_${number}}" text "${text}")
  endforeach()
endmacro()

# Gives the commonest long words a short macro each, which lasts only as far as the header does.
function(abbreviate)
  string(REGEX REPLACE "CTHANOI_(DETAIL_|MAY_)([IOR])[A-Z_]*" [[Z_\2]] text "${text}")
  set(undefines "#undef Z_I\n#undef Z_O\n#undef Z_R\n")
  set(words
      "inline constexpr" "static constexpr" "namespace cthanoi" "const puzzle&" "const auto&"
      "template<class" "template<int" "template<std::size_t" "if constexpr" "const noexcept"
      detail::move_from_values std::convertible_to std::numeric_limits std::remove_cvref_t
      std::same_as std::size_t std::string_view std::uint8_t std::uint32_t std::uint64_t
      static_cast<int> __builtin_bit_cast bool class concept const constexpr decltype namespace
      noexcept operator requires return static_assert static_cast struct template typename using
      Codec Disks current detail disk_move disks forbidden from index_type integer_like iterator
      on_entering page_size pegs problem puzzle restricted_counts stated_move)
  set(suffixes 0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHJKLMNPQSTUVWXYZ)
  set(number 0)
  foreach(word IN LISTS words)
    string(SUBSTRING ${suffixes} ${number} 1 suffix)
    math(EXPR number "${number} + 1")
    string(REGEX REPLACE "([^A-Za-z0-9_])${word}([^A-Za-z0-9_])" "\\1Z_${suffix}\\2" text "${text}")
    string(APPEND defines "#define Z_${suffix} ${word}\n")
    string(APPEND undefines "#undef Z_${suffix}\n")
  endforeach()
  set(text "${defines}${text}\n${undefines}" PARENT_SCOPE)
endfunction()

# The standard headers go to the top, once each, where no macro can reach them.
function(squeeze)
  string(REGEX MATCHALL "#include <[a-z_]+>" includes "${text}")
  list(REMOVE_DUPLICATES includes)
  list(JOIN includes "\n" includes)
  string(REGEX REPLACE "#include <[a-z_]+>[^\n]*" "" text "${text}")
  drop_unused_errors()
  join_namespaces()
  drop_comments_and_layout()
  set_literals_aside()
  abbreviate()
  string(REGEX REPLACE " ?([-&:%>.]) ([A-Za-z0-9_(])" [[\1\2]] text "${text}") # As in "a - b".
  put_literals_back()
  set(text "${includes}\n${text}" PARENT_SCOPE)
endfunction()

set(headers "${CMAKE_CURRENT_LIST_DIR}/../include/cthanoi")
if(SMALL)
  expand("${headers}/tables.hpp" text)
  expand("${headers}/io/to_file.hpp" printer)
  string(APPEND text "${printer}")
  squeeze()
  set(title "cthanoi's tables and printer")
  set(guard CTHANOI_SMALL_HEADER)
else()
  expand("${headers}/print.hpp" text)
  set(title cthanoi)
  set(guard CTHANOI_SINGLE_HEADER)
endif()
file(WRITE "${OUTPUT}" "// ${title} in one file, generated from its headers.
#ifndef ${guard}
#define ${guard}

${text}
#endif
")
