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

# Takes comments, layout, repeated includes and unused errors out of the variable `name`.
function(squeeze name)
  string(REGEX MATCHALL "#include <[a-z_]+>" includes "${${name}}")
  list(REMOVE_DUPLICATES includes)
  list(JOIN includes "\n" includes)
  string(REGEX REPLACE "#include <[a-z_]+>|\\[\\[nodiscard]]" "" text "${${name}}")
  foreach(space IN ITEMS cthanoi cthanoi::detail cthanoi::CTHANOI_DETAIL)
    string(REGEX REPLACE "}  // namespace ${space}\n(//[^\n]*|[ \n])*namespace ${space} {" "" text "${text}")
  endforeach()
  string(REGEX MATCHALL "inline void [A-Za-z0-9_]+\\(\\)" causes "${text}")
  list(TRANSFORM causes REPLACE "inline void (.*).." [[\1]])
  foreach(cause IN LISTS causes)
    if(NOT text MATCHES "error::${cause}")
      string(REGEX REPLACE "[^\n]*void ${cause}..[^\"]*(\"[^\"]*\"[ \n]*)+\\);[ \n]}" "" text "${text}")
    endif()
  endforeach()
  string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
  string(REGEX REPLACE "\n[ \n]*" "\n" text "${text}")
  string(REGEX REPLACE "CTHANOI_(DETAIL_|MAY_)([A-Z])[A-Z_]*" [[CTHANOI_\2]] text "${text}")
  string(REPLACE CTHANOI_DETAIL CTHANOI_D text "${text}")
  # What is matched whole keeps the spaces inside it: literals, and signs that would run together.
  string(REGEX REPLACE [[ ?("[^"]*"|'.'|[>&*] =|[-+*/%|^!<>]=|[],;{}?()<=*/|+]|&&|->) ?]] [[\1]] text "${text}")
  string(REGEX REPLACE "([,{>])\n([^#])" [[\1\2]] text "${text}")
  string(REGEX REPLACE "([;}])\n}" [[\1}]] text "${text}")
  set(${name} "${includes}\n${text}" PARENT_SCOPE)
endfunction()

set(headers "${CMAKE_CURRENT_LIST_DIR}/../include/cthanoi")
if(SMALL)
  expand("${headers}/tables.hpp" library)
  expand("${headers}/io/to_file.hpp" printer)
  string(APPEND library "${printer}")
  squeeze(library)
  set(title "cthanoi's tables and printer")
  set(guard CTHANOI_SMALL_HEADER)
else()
  expand("${headers}/print.hpp" library)
  set(title cthanoi)
  set(guard CTHANOI_SINGLE_HEADER)
endif()
file(WRITE "${OUTPUT}" "// ${title} in one file, generated from its headers.
#ifndef ${guard}
#define ${guard}

${library}
#endif
")
