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

# Gives the commonest long words a short macro each, which lasts only as far as the header does.
function(abbreviate)
  string(REGEX REPLACE "CTHANOI_(DETAIL_|MAY_)([IOR])[A-Z_]*" [[CTHANOI_\2]] text "${text}")
  string(REGEX MATCHALL "\"[^\"\n]*\"" literals "${text}")
  set(edge "([^A-Za-z0-9_])")
  set(number 0)
  foreach(word IN ITEMS "inline constexpr" "static constexpr" constexpr static_cast template return
                        noexcept integer_like std::size_t std::uint64_t)
    if(NOT literals MATCHES "${word}") # A message must keep its words.
      string(REGEX REPLACE "${edge}${word}${edge}" "\\1Z_${number}\\2" text "${text}")
      string(APPEND defines "#define Z_${number} ${word}\n")
      string(APPEND undefines "#undef Z_${number}\n")
      math(EXPR number "${number} + 1")
    endif()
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
  abbreviate()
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
