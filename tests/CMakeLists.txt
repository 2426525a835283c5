# Static tests pass by compiling.
file(GLOB static_tests CONFIGURE_DEPENDS static/*.cpp)
add_library(static_tests OBJECT ${static_tests})
target_link_libraries(static_tests PRIVATE cthanoi::hana)

# Every header compiles alone.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include
     ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_library(headers_alone OBJECT)
target_link_libraries(headers_alone PRIVATE cthanoi::hana)
foreach(header IN LISTS headers)
  file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include <${header}>\n")
  target_sources(headers_alone PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp)
endforeach()

# Sources that scripts compile their own way get the same warnings and linting here.
file(GLOB script_sources CONFIGURE_DEPENDS benchmarks/*.cpp compile_fail/*.cpp consumer/*.cpp
     fuzz/*.cpp zero_cost/hint.cpp zero_cost/uses.cpp)
add_library(script_sources OBJECT ${script_sources})
target_link_libraries(script_sources PRIVATE cthanoi::hana)

foreach(name IN ITEMS playing printing program reading rules solving tables)
  add_executable(${name}_test runtime/${name}.cpp)
  target_link_libraries(${name}_test PRIVATE cthanoi::hana catch_with_main)
  add_test(NAME runtime.${name} COMMAND ${name}_test)
endforeach()
foreach(name IN ITEMS playing printing program reading rules) # They build in half the time.
  target_compile_options(${name}_test PRIVATE -O0)
endforeach()
target_sources(program_test PRIVATE runtime/checking_files.cpp)
add_dependencies(program_test hanoi)
target_compile_definitions(program_test PRIVATE PROGRAM_FOLDER="$<TARGET_FILE_DIR:hanoi>"
                                                PROJECT_VERSION="${PROJECT_VERSION}")

set(refusals ${CMAKE_CURRENT_SOURCE_DIR}/compile_fail/refusals.cpp)
function(add_refusal name pattern line)
  string(REPLACE HERE "refusals.cpp:${line}:" pattern "${pattern}")
  add_refusal_test(compile_fail.${name} "${pattern}" -DCASE_${name} ${refusals})
endfunction()
for_each_case(${refusals} add_refusal)

foreach(door IN ITEMS cthanoi hana print tables)
  add_refusal_test(compile_fail.${door}_as_cxx17 "needs C\\+\\+20" -std=c++17
                   ${CMAKE_CURRENT_BINARY_DIR}/alone/cthanoi/${door}.hpp.cpp)
endforeach()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(halved_limits -fconstexpr-ops-limit=16777216 -fconstexpr-loop-limit=131072)
else()
  set(halved_limits -fconstexpr-steps=524288)
endif()
set(limits ${CMAKE_CURRENT_SOURCE_DIR}/static/limits.cpp)
function(add_limit name pattern line)
  add_test(NAME limits.${name} COMMAND ${compiler} ${halved_limits} -ftemplate-depth=450
                                       -fsyntax-only -DCASE_${name} ${limits})
  set_tests_properties(limits.${name} PROPERTIES COST 30)
endfunction()
for_each_case(${limits} add_limit)

set(allowance ${CMAKE_CURRENT_SOURCE_DIR}/static/allowance.cpp)
function(add_allowance name pattern line)
  add_test(NAME allowance.${name} COMMAND ${compiler} -fsyntax-only -DCASE_${name} ${allowance})
endfunction()
for_each_case(${allowance} add_allowance)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  set(inspect ${CMAKE_CURRENT_SOURCE_DIR}/zero_cost/run)
  add_test(NAME zero_cost.moves COMMAND ${inspect} "moves<10>" 4092 ${compiler})
  add_test(NAME zero_cost.four_peg_moves COMMAND ${inspect} "moves<12, 4>" 324 ${compiler})
  add_test(NAME zero_cost.packed_moves COMMAND ${inspect} "packed_moves<12>" 4095 ${compiler})
  add_test(NAME zero_cost.four_peg_packed COMMAND ${inspect} "packed_moves<28, 4>" 1538 ${compiler})
  add_test(NAME zero_cost.table_of COMMAND ${inspect} "table_of<cthanoi::puzzle{11}, height>" 16376 ${compiler})
  add_test(NAME zero_cost.restricted_moves COMMAND ${inspect} "packed_moves_of<cthanoi::puzzle{.disks = 7, .rules = cthanoi::move_rules::adjacent}>" 2186 ${compiler})
  add_test(NAME zero_cost.distance_table COMMAND ${inspect} distances 4096 ${compiler} -DWITH_DISTANCES)
  add_test(NAME zero_cost.hint_stack COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/zero_cost/stack 100 ${compiler})
  add_test(NAME zero_cost.count_table COMMAND ${inspect} "count_table<64, 4>" 520 ${compiler})
endif()

add_executable(no_exceptions zero_cost/no_exceptions.cpp)
target_compile_options(no_exceptions PRIVATE -fno-exceptions -fno-rtti)
target_link_libraries(no_exceptions PRIVATE cthanoi::cthanoi)
add_test(NAME zero_cost.no_exceptions COMMAND no_exceptions)
set_tests_properties(zero_cost.no_exceptions PROPERTIES PASS_REGULAR_EXPRESSION "handled: .*negative")

add_subdirectory(portable)

set(ways find_package add_subdirectory FetchContent pkg-config single_header source_archive TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND ways DEB)
endif()
foreach(way IN LISTS ways)
  add_test(NAME consumer.${way}
           COMMAND ${CMAKE_COMMAND} -E env CXX=${CMAKE_CXX_COMPILER} CXXFLAGS=${CMAKE_CXX_FLAGS}
                   BOOST=${CTHANOI_BOOST_INCLUDE_DIR}
                   ${CMAKE_CURRENT_SOURCE_DIR}/consumer/run ${way} ${PROJECT_BINARY_DIR}
                   ${PROJECT_VERSION})
endforeach()

add_subdirectory(course)

add_test(NAME stored_lists COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/stored/run $<TARGET_FILE:hanoi>)
add_test(NAME project.layers COMMAND ${CMAKE_COMMAND} -E env CXX=${CMAKE_CXX_COMPILER}
                                     ${CMAKE_CURRENT_SOURCE_DIR}/project/layers)
add_test(NAME project.docs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/project/docs $<TARGET_FILE_DIR:hanoi>)
add_test(NAME project.can_fail COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/project/can_fail ${compiler})
