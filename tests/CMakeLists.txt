if(EMSCRIPTEN)
  add_executable(bare EXCLUDE_FROM_ALL tools/bare_web.cpp)
  target_link_libraries(bare PRIVATE imgui fonts)
  target_link_options(bare PRIVATE -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sFILESYSTEM=0)
  set_target_properties(bare PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bare UNITY_BUILD OFF)
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(fuzz|tools)/[^/]+$")
if(NOT METTLE_APP)
  list(FILTER sources EXCLUDE REGEX "/ui/[^/]+$|camera_test")
  # Baking the ground needs no graphics, so it is tested without the rest of its layer.
  list(APPEND sources ../src/render/baked_ground.cpp ../src/render/centre_lines.cpp ../src/render/masonry.cpp)
endif()

add_executable(mettle-tests ${sources})
target_include_directories(mettle-tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(mettle-tests PRIVATE live doctest $<$<BOOL:${METTLE_APP}>:ui>)
target_compile_definitions(mettle-tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           METTLE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# The tests' own code is not worth optimising: it would triple the time that they take to build.
target_compile_options(mettle-tests PRIVATE -O0)
unite_by_directory(mettle-tests ${sources})
# Under Clang doctest would name each test by its line, which two files of a directory can share.
target_compile_definitions(mettle-tests PRIVATE DOCTEST_COUNTER=__COUNTER__)
target_precompile_headers(mettle-tests PRIVATE <doctest/doctest.h> support/matches.hpp)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
add_test(NAME unit COMMAND mettle-tests)

# These link only under the sanitize preset, which has libFuzzer.
add_library(fuzz-samples STATIC EXCLUDE_FROM_ALL fuzz/samples.cpp fuzz/table_samples.cpp support/club.cpp)
target_include_directories(fuzz-samples PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(fuzz-samples PUBLIC live doctest)
target_compile_definitions(fuzz-samples PUBLIC DOCTEST_CONFIG_DISABLE)
foreach(program link_fuzzer file_fuzzer message_fuzzer write_samples)
  add_executable(${program} EXCLUDE_FROM_ALL fuzz/${program}.cpp)
  target_link_libraries(${program} PRIVATE fuzz-samples)
endforeach()
foreach(reader link file message)
  target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
