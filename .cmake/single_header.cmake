# cmake -DOUTPUT=FILE [-DSMALL=ON] -P single_header.cmake
# Joins cthanoi.hpp and print.hpp, with all that they include, into one header that can be pasted.
# The small one is print_tables.hpp, with no comments or layout.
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

# Rewrites the variable `text`. Line ends stay, as the preprocessor needs them.
function(drop_comments_and_layout)
  string(REGEX REPLACE " *//[^\n]*|/\\*[a-z_ =]*\\*/" "" text "${text}")
  string(REGEX REPLACE "\n[ \n]*" "\n" text "${text}")
  set(text "${text}" PARENT_SCOPE)
endfunction()

set(headers "${CMAKE_CURRENT_LIST_DIR}/../include/cthanoi")
if(SMALL)
  expand("${headers}/print_tables.hpp" text)
  drop_comments_and_layout()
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
