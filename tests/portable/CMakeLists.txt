add_executable(everything everything.cpp)
target_compile_options(everything PRIVATE -O0 -include ${CMAKE_CURRENT_SOURCE_DIR}/macros.hpp)
target_link_libraries(everything PRIVATE cthanoi::cthanoi)
add_test(NAME portable.macros COMMAND everything)
set_tests_properties(portable.macros PROPERTIES LABELS quick)
add_test(NAME portable.macros_and_hana
         COMMAND ${compiler} -fsyntax-only -DWITH_HANA -include ${CMAKE_CURRENT_SOURCE_DIR}/macros.hpp
                 ${PROJECT_BINARY_DIR}/tests/alone/cthanoi/hana.hpp.cpp)

add_executable(small_chip small_chip.cpp)
target_link_libraries(small_chip PRIVATE cthanoi::cthanoi)
add_test(NAME portable.small_chip COMMAND small_chip)

add_executable(small_stack small_stack.cpp)
target_link_libraries(small_stack PRIVATE cthanoi::cthanoi)
add_test(NAME portable.small_stack COMMAND small_stack)

# Warnings that some users turn on.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(strictly -Wuseless-cast)
else()
  set(strictly -Wcomma)
endif()
add_test(NAME portable.more_warnings COMMAND ${compiler} -fsyntax-only -Werror ${strictly}
                                             ${CMAKE_CURRENT_SOURCE_DIR}/everything.cpp)

# Not optimised, so that every function is left to the linker.
foreach(half IN ITEMS exceptions no-exceptions)
  add_library(mixed_${half} OBJECT mixed.cpp)
  target_compile_options(mixed_${half} PRIVATE -O0 -f${half})
  target_link_libraries(mixed_${half} PRIVATE cthanoi::hana)
endforeach()
add_executable(throwing_first $<TARGET_OBJECTS:mixed_exceptions> $<TARGET_OBJECTS:mixed_no-exceptions>)
add_executable(trapping_first $<TARGET_OBJECTS:mixed_no-exceptions> $<TARGET_OBJECTS:mixed_exceptions>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU) # With -flto it reports a type that differs between files.
  foreach(half IN ITEMS mixed_exceptions mixed_no-exceptions)
    target_compile_options(${half} PRIVATE -flto -ffat-lto-objects)
  endforeach()
  target_link_options(throwing_first PRIVATE -flto -flto-partition=one -Werror=odr)
  target_link_options(trapping_first PRIVATE -fno-lto)
endif()
add_test(NAME portable.throwing_first COMMAND throwing_first)
add_test(NAME portable.trapping_first COMMAND trapping_first)

foreach(number IN ITEMS 1 2)
  add_library(file_${number} OBJECT two_files.cpp)
  target_compile_options(file_${number} PRIVATE -O0 -DFILE_NUMBER=${number})
  target_link_libraries(file_${number} PRIVATE cthanoi::cthanoi)
endforeach()
add_executable(two_files $<TARGET_OBJECTS:file_1> $<TARGET_OBJECTS:file_2>)
add_test(NAME portable.two_files COMMAND two_files)
