find_package(CLI11 CONFIG QUIET)
find_package(nlohmann_json CONFIG QUIET)
find_package(Iconv QUIET)

if(TARGET cthanoi::hana AND TARGET CLI11::CLI11 AND TARGET nlohmann_json::nlohmann_json AND TARGET Iconv::Iconv)
  file(GLOB_RECURSE program_sources CONFIGURE_DEPENDS hanoi/*.cpp)
  add_executable(hanoi ${program_sources})
  # The first brings all of Boost.
  target_link_libraries(hanoi PRIVATE cthanoi::hana CLI11::CLI11 nlohmann_json::nlohmann_json Iconv::Iconv)
elseif(CTHANOI_BUILD_TESTS)
  message(FATAL_ERROR "The tests need Boost, CLI11, nlohmann/json and iconv; tests/run installs them.")
else()
  message(STATUS "The hanoi program needs Boost, CLI11, nlohmann/json and iconv, so it is left out.")
endif()

if(NOT CTHANOI_BUILD_TESTS)
  return()
endif()

# For the tests the program is compiled as one file, so that Boost and the library are read once.
# The one source with CLI11 stays apart, as that takes far longer to optimise than it ever runs.
set_target_properties(hanoi PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(hanoi/commands/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)

# Builds and runs one file. The manual's own test compares what the lessons print with what it shows.
function(add_example name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE cthanoi::hana ${ARGN})
  add_test(NAME example.${name} COMMAND ${name})
endfunction()

function(add_failing_example name source pattern)
  add_refusal_test(example.${name} "${pattern}" -DSHOW_ERROR ${CMAKE_CURRENT_SOURCE_DIR}/${source})
endfunction()

add_example(quick_start quick_start.cpp)
add_example(recipes recipes.cpp)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF) # Other formats name their sections in other ways.
  add_library(in_section OBJECT in_section.cpp)
  target_link_libraries(in_section PRIVATE cthanoi::cthanoi)
endif()
add_example(backup_rotation backup_rotation.cpp)
foreach(name IN ITEMS checksum firmware)
  add_example(${name} ${name}.cpp)
  target_compile_options(${name} PRIVATE -fno-exceptions -fno-rtti)
endforeach()
add_example(solver_test solver_test.cpp catch_with_main)
target_compile_options(solver_test PRIVATE -O0)
add_executable(play play.cpp)
target_link_libraries(play PRIVATE cthanoi::cthanoi)

# The same compiler builds the C file, so that the project needs no second one.
add_custom_command(OUTPUT from_c.o DEPENDS from_c/main.c from_c/steps.h
                   COMMAND ${CMAKE_CXX_COMPILER} -x c -std=c11 -Wall -Wextra -Werror -fPIC -c
                           ${CMAKE_CURRENT_SOURCE_DIR}/from_c/main.c -o from_c.o)
add_example(from_c "from_c/steps.cpp;${CMAKE_CURRENT_BINARY_DIR}/from_c.o")

# Each of these fails on purpose, and must say why.
function(add_framework name package library)
  find_package(${package} CONFIG QUIET)
  if(TARGET ${library})
    add_example(${name} ${name}.cpp ${library})
    target_compile_options(${name} PRIVATE -O0)
    set_tests_properties(example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "Move 8 names a disk")
  endif()
endfunction()
add_framework(with_googletest GTest GTest::gtest_main)
add_framework(with_doctest doctest doctest::doctest)

add_example(primes "primes/main.cpp;primes/primes.cpp")
set_tests_properties(example.primes PROPERTIES PASS_REGULAR_EXPRESSION "is 499979")
add_failing_example(primes_error primes/primes.cpp "fconstexpr-loop-limit|step limit")

add_example(legend legend.cpp)
add_failing_example(legend_error legend.cpp "wrong_at_row<7, .*wrong_at_move<64, .*larger_on_smaller>")
add_example(wrong_answer wrong_answer.cpp)
add_failing_example(wrong_answer_error wrong_answer.cpp "wrong_at_move<2, .*larger_on_smaller>")

file(GLOB lessons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/lessons lessons/*.cpp)
foreach(lesson IN LISTS lessons)
  string(REGEX MATCH "^[0-9]+" number ${lesson})
  add_example(lesson${number} lessons/${lesson})
endforeach()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15)
  set_target_properties(lesson8 PROPERTIES CXX_STANDARD 20) # The lesson's page says why.
endif()
add_failing_example(lesson2_error lessons/2_counting.cpp "shift")
add_failing_example(lesson7_error lessons/7_limits.cpp "fconstexpr-loop-limit|step limit")
# g++ 16 gives two errors for a consteval call.
add_test(NAME example.lesson8_error COMMAND ${compiler} -fsyntax-only -DSHOW_ERROR
                                            ${CMAKE_CURRENT_SOURCE_DIR}/lessons/8_consteval.cpp)
set_tests_properties(example.lesson8_error PROPERTIES PASS_REGULAR_EXPRESSION "error: .*a_peg_must_be")
add_failing_example(lesson9_error lessons/9_concepts.cpp "move_row")
