cmake_minimum_required(VERSION 4.4)
project(Mettle VERSION 1.0.0 LANGUAGES C CXX)

option(METTLE_APP "Build the graphical program, which needs SDL2, OpenGL and Node.js" ON)
option(METTLE_TESTS "Build the unit tests" ON)
option(METTLE_WERROR "Treat warnings as errors" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "GCC 16 or later is needed, and this is ${CMAKE_CXX_COMPILER_VERSION}. scripts/build installs it.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
  # Our own exceptions work as usual, but the libraries abort where they would throw. The linker can then see that most
  # calls never unwind, and leaves out the code that would clean up after them. Their newer `std::function` is smaller.
  add_compile_options(-fwasm-exceptions -flto -fnew-infallible -fno-threadsafe-statics -fno-c++-static-destructors)
  add_compile_definitions(_LIBCPP_HAS_NO_EXCEPTIONS FMT_USE_EXCEPTIONS=0 _LIBCPP_ABI_OPTIMIZED_FUNCTION)
  # Positions are flat values, so frames are large. With the stack first, an overflow traps instead of spoiling data.
  add_link_options(-fwasm-exceptions -flto -sSTACK_SIZE=4MB -Wl,--stack-first -sALLOW_MEMORY_GROWTH -Wno-version-check)
endif()

# A player's system may have an older C++ library than this compiler's.
if(LINUX OR MINGW)
  add_link_options(-static-libgcc -static-libstdc++)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)

# Fused multiply-adds would make odds, and so the computer's choices, differ between machines.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                    $<$<BOOL:${METTLE_WERROR}>:-Werror>)

# In a unity build, which takes a third of the time, each directory is compiled as one file.
function(unite_by_directory target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH directory)
    cmake_path(GET directory FILENAME group)
    # The games share many names, so files that take Bravado!'s as their own are compiled apart.
    file(STRINGS ${source} takes_names REGEX "^using namespace bravado;")
    if(takes_names)
      string(APPEND group -bravado)
    endif()
    # clang-tidy needs a command for each of the files that only the web has.
    if(NOT source MATCHES "_web\\.cpp$")
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

add_subdirectory(src)
if(METTLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(NOT EMSCRIPTEN)
  include(cmake/Packages.cmake)
endif()
