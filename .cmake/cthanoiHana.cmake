# Defines cthanoi::hana, in the source tree and in an installed package alike, if Boost's headers
# are found. Nothing fails without them: the core needs no Boost.
#
# It never calls find_package(Boost). That would cache our choice and define Boost's targets, and a
# project that looked for its own Boost afterwards would silently get ours.
if(TARGET cthanoi::hana)
  return()
endif()

if(TARGET Boost::headers AND NOT CTHANOI_BOOST_INCLUDE_DIR)
  add_library(cthanoi::hana INTERFACE IMPORTED ${cthanoi_hana_scope})
  # Where Boost is a subdirectory, each of its libraries has its headers in a target of its own.
  target_link_libraries(cthanoi::hana INTERFACE cthanoi::cthanoi Boost::headers
                                                $<TARGET_NAME_IF_EXISTS:Boost::hana>)
  return()
endif()

if(DEFINED CTHANOI_BOOST_INCLUDE_DIR)
  set(cthanoi_boost_dir "${CTHANOI_BOOST_INCLUDE_DIR}")
  set(cthanoi_boost_includes "${cthanoi_boost_dir}")
else()
  set(cthanoi_boost_hints ${Boost_ROOT} ${BOOST_ROOT} $ENV{Boost_ROOT} $ENV{BOOST_ROOT})
  if(Boost_DIR) # It is lib/cmake/Boost-VERSION, perhaps with a folder for the architecture in lib.
    list(APPEND cthanoi_boost_hints ${Boost_DIR}/../../.. ${Boost_DIR}/../../../..)
  endif()
  find_path(cthanoi_boost_dir boost/hana.hpp HINTS ${cthanoi_boost_hints}
            PATH_SUFFIXES include NO_CACHE)
  string(REGEX REPLACE "/$" "" cthanoi_boost_dir "${cthanoi_boost_dir}") # As CMake names its own.

  # This is worked out after the whole project is read, so a Boost that it finds later wins.
  set(cthanoi_has_boost "$<TARGET_EXISTS:Boost::headers>")
  set(cthanoi_boost_includes
      "$<${cthanoi_has_boost}:$<TARGET_PROPERTY:Boost::headers,INTERFACE_INCLUDE_DIRECTORIES>>"
      "$<$<NOT:${cthanoi_has_boost}>:${cthanoi_boost_dir}>")
endif()

if(cthanoi_boost_dir)
  # An imported target's headers are system headers to its users, so Boost's warnings stay quiet.
  add_library(cthanoi::hana INTERFACE IMPORTED ${cthanoi_hana_scope})
  target_include_directories(cthanoi::hana INTERFACE ${cthanoi_boost_includes})
  target_link_libraries(cthanoi::hana INTERFACE cthanoi::cthanoi)
endif()
