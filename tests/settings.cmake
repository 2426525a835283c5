# How the project's own programs and tests are compiled. None of it reaches a user's targets.
option(CTHANOI_WERROR "Treat warnings as errors" OFF)
option(CTHANOI_SANITIZE "Use the address and undefined-behaviour sanitizers" OFF)
option(CTHANOI_WARNING_TESTS "Also build the sources that are here only for their warnings" ON)

if(NOT CMAKE_CXX_STANDARD)
  set(CMAKE_CXX_STANDARD 20)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

set(warnings -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow)
if(CTHANOI_WERROR)
  list(APPEND warnings -Werror)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
    # False alarms about a memcpy inside Boost's cpp_int.
    list(APPEND warnings -Wno-error=stringop-overflow -Wno-error=array-bounds)
  endif()
endif()
add_compile_options(${warnings})
if(CTHANOI_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# For the tests that run the compiler themselves.
separate_arguments(user_flags UNIX_COMMAND "${CMAKE_CXX_FLAGS}")
set(compiler ${CMAKE_CXX_COMPILER} ${user_flags} ${CMAKE_CXX${CMAKE_CXX_STANDARD}_STANDARD_COMPILE_OPTION}
             -I${PROJECT_SOURCE_DIR}/include)
if(cthanoi_boost_dir AND NOT cthanoi_boost_dir IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
  list(APPEND compiler -isystem ${cthanoi_boost_dir})
endif()

# Sources that get the project's warnings and are never run.
function(add_warning_test name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PRIVATE cthanoi::hana)
  if(NOT CTHANOI_WARNING_TESTS)
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

# Has clang-tidy read a source with some options, such as one that turns on an #ifdef block. The
# target is never built: all that is wanted is its line in compile_commands.json.
function(add_linted name source)
  add_library(linted_${name} OBJECT EXCLUDE_FROM_ALL ${source})
  target_compile_options(linted_${name} PRIVATE ${ARGN})
  target_link_libraries(linted_${name} PRIVATE cthanoi::hana)
endfunction()

# A test that passes if the compiler refuses with one error, whose text matches a pattern.
function(add_refusal_test name pattern)
  add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/compile_fail/expect "${pattern}"
                                ${compiler} -fsyntax-only ${ARGN})
endfunction()

# Calls `callback(name pattern line)` for each line "#ifdef CASE_name  // pattern" of a file. The
# pattern may be absent, or may go on in comments that stand under it, as clang-format wraps it.
function(for_each_case source callback)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} text)
  string(REGEX MATCHALL "CASE_[A-Za-z0-9_]*" macros "${text}")
  if(NOT macros)
    message(FATAL_ERROR "${source} has no case.")
  endif()
  foreach(macro IN LISTS macros)
    # A case in any other form would never be compiled, and its test would pass.
    if(NOT text MATCHES "#ifdef ${macro}(( +// [^\n]*\n)+|\n)")
      message(FATAL_ERROR "${source}: ${macro} must stand as '#ifdef ${macro}  // pattern'.")
    endif()
    set(heading "${CMAKE_MATCH_0}")
    string(REGEX REPLACE "\n? +// " " " pattern "${CMAKE_MATCH_1}")
    string(STRIP "${pattern}" pattern)

    string(FIND "${text}" "${heading}" offset)
    string(SUBSTRING "${text}" 0 ${offset} above)
    string(REGEX MATCHALL "\n" breaks "${above}${heading}")
    list(LENGTH breaks lines_above)
    math(EXPR line "${lines_above} + 1")

    string(REGEX REPLACE "^CASE_" "" name ${macro})
    cmake_language(CALL ${callback} ${name} "${pattern}" ${line})
  endforeach()
endfunction()

find_package(Catch2 CONFIG REQUIRED)
add_library(catch_with_main INTERFACE)
target_compile_definitions(catch_with_main INTERFACE CATCH2_VERSION_MAJOR=${Catch2_VERSION_MAJOR})
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_link_libraries(catch_with_main INTERFACE Catch2::Catch2WithMain)
else()
  add_library(catch_main STATIC tests/runtime/main.cpp)
  target_compile_options(catch_main PRIVATE -O0 -fno-sanitize=all) # None of its code is ours.
  target_link_libraries(catch_main PUBLIC Catch2::Catch2)
  target_link_libraries(catch_with_main INTERFACE catch_main)
endif()
