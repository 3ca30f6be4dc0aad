# Every library, pinned to an upstream commit. Set FETCHCONTENT_SOURCE_DIR_<NAME> to use a local copy instead.
include(FetchContent)
set(METTLE_DOWNLOADS ${PROJECT_BINARY_DIR}/downloads CACHE PATH "Where the libraries' archives are kept")

# Fetches sources only: each library needs so little that its own build scripts would cost more than they give.
macro(fetch name repository commit)
  FetchContent_Declare(${name}
    URL https://github.com/${repository}/archive/${commit}.tar.gz
    DOWNLOAD_DIR ${METTLE_DOWNLOADS}
    SOURCE_SUBDIR sources-only)
  FetchContent_MakeAvailable(${name})
endmacro()

function(header_library name directory)
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE ${directory})
endfunction()

fetch(cereal USCiLab/cereal ebef1e929807629befafbb2918ea1a08c7194554) # 1.3.2
header_library(cereal ${cereal_SOURCE_DIR}/include)

fetch(doctest doctest/doctest 2d0a9359a60c51affe2a9bebb1be1dca47868151) # 2.5.3
header_library(doctest ${doctest_SOURCE_DIR})

fetch(cli11 CLIUtils/CLI11 cbd58a3696887b34c70949aef21a71735a0c2ad5) # 2.7.2
header_library(cli11 ${cli11_SOURCE_DIR}/include)

fetch(utfcpp nemtrif/utfcpp 7cfa8e2da3fe70422d36b939ff857c24f781d6d7) # 5.0.2
header_library(utfcpp ${utfcpp_SOURCE_DIR}/source)

fetch(fmt fmtlib/fmt 208219daff58f2a7438f6931cc2ddc358acf33ef) # 12.2.1
header_library(fmt ${fmt_SOURCE_DIR}/include)
# Numbers are written alike everywhere, and locales would swell the download.
target_compile_definitions(fmt INTERFACE FMT_USE_LOCALE=0)

fetch(zlib madler/zlib 99623ef7097352da7993ba614161fd6a311e046e) # 1.4
set(sources adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
list(TRANSFORM sources PREPEND ${zlib_SOURCE_DIR}/)
add_library(zlib STATIC ${sources})
target_include_directories(zlib SYSTEM PUBLIC ${zlib_SOURCE_DIR})
target_compile_definitions(zlib PUBLIC Z_PREFIX ZLIB_CONST PRIVATE DYNAMIC_CRC_TABLE NO_GZIP)
target_compile_options(zlib PRIVATE -O2)
set_target_properties(zlib PROPERTIES UNITY_BUILD OFF)

fetch(blake2 BLAKE2/libb2 73d41c8255a991ed2adea41c108b388d9d14b449) # 0.98.1
file(CONFIGURE OUTPUT blake2/config.h CONTENT "")
add_library(blake2 STATIC ${blake2_SOURCE_DIR}/src/blake2s-ref.c)
target_include_directories(blake2 SYSTEM PUBLIC ${blake2_SOURCE_DIR}/src PRIVATE ${PROJECT_BINARY_DIR}/blake2)
target_compile_definitions(blake2 PRIVATE SUFFIX=)

fetch(sodium jedisct1/libsodium b31e16007ab367999aa20228e6e47bb069dd0693) # 1.0.23
set(library ${sodium_SOURCE_DIR}/src/libsodium)
# Its portable code for signatures and secret boxes, and what that calls.
file(GLOB sources RELATIVE ${library} ${library}/crypto_sign/ed25519/ref10/*.c ${library}/crypto_secretbox/*.c)
list(APPEND sources
  crypto_core/ed25519/ref10/ed25519_ref10.c crypto_hash/sha512/cp/hash_sha512_cp.c
  crypto_core/hsalsa20/ref2/core_hsalsa20_ref2.c crypto_core/salsa/ref/core_salsa_ref.c
  crypto_stream/salsa20/stream_salsa20.c crypto_stream/salsa20/ref/salsa20_ref.c
  crypto_onetimeauth/poly1305/onetimeauth_poly1305.c crypto_onetimeauth/poly1305/donna/poly1305_donna.c
  crypto_verify/verify.c sodium/utils.c sodium/core.c)
list(TRANSFORM sources PREPEND ${library}/)
configure_file(${sodium_SOURCE_DIR}/builds/msvc/version.h sodium/version.h COPYONLY)
add_library(sodium STATIC ${sources})
target_include_directories(sodium SYSTEM PUBLIC ${library}/include PRIVATE ${library}/include/sodium ${PROJECT_BINARY_DIR}/sodium)
target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)
target_compile_options(sodium PRIVATE -O2 -fno-strict-aliasing -fwrapv -ffunction-sections -fno-sanitize=all)
target_link_options(sodium INTERFACE $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:LINKER:$<IF:$<BOOL:${APPLE}>,-dead_strip,--gc-sections>>)
set_target_properties(sodium PROPERTIES UNITY_BUILD OFF)

# The system's Eclipse Paho. It is linked statically if it can be, so that a player has nothing more to install.
if(NOT EMSCRIPTEN)
  find_path(PAHO_HEADERS MQTTAsync.h REQUIRED)
  find_library(PAHO NAMES libpaho-mqtt3as.a paho-mqtt3as-static paho-mqtt3as REQUIRED)
  find_package(OpenSSL REQUIRED)
  find_package(Threads REQUIRED)
  header_library(paho ${PAHO_HEADERS})
  target_link_libraries(paho INTERFACE ${PAHO} OpenSSL::SSL Threads::Threads
                        "$<$<BOOL:${WIN32}>:ws2_32;crypt32;rpcrt4>")
endif()

if(NOT METTLE_APP)
  return()
endif()

fetch(qrcodegen nayuki/QR-Code-generator 720f62bddb7226106071d4728c292cb1df519ceb) # 1.8.0
add_library(qrcodegen STATIC ${qrcodegen_SOURCE_DIR}/c/qrcodegen.c)
target_include_directories(qrcodegen SYSTEM PUBLIC ${qrcodegen_SOURCE_DIR}/c)

# The newest release whose source Debian has: later ones change the drawing calls, and both copies must build.
fetch(imgui ocornut/imgui 45acd5e0e82f4c954432533ae9985ff0e1aad6d5) # 1.92.2b
set(sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM sources PREPEND ${imgui_SOURCE_DIR}/)
add_library(imgui STATIC ${sources})
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends ${imgui_SOURCE_DIR}/misc/cpp)
set_target_properties(imgui PROPERTIES UNITY_BUILD OFF)
# On the web the page does all that SDL would.
if(EMSCRIPTEN)
  target_compile_definitions(imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 METTLE_GL_HEADER="GLES3/gl3.h")
else()
  if(WIN32)
    # Windows exports only OpenGL 1.1, and libepoxy finds the rest.
    find_library(EPOXY epoxy REQUIRED)
    target_link_libraries(imgui PUBLIC ${EPOXY})
    target_compile_definitions(imgui PUBLIC "METTLE_GL_HEADER=<epoxy/gl.h>")
  else()
    target_compile_definitions(imgui PUBLIC "METTLE_GL_HEADER=<SDL_opengl.h>")
  endif()
  find_package(SDL2 REQUIRED)
  find_package(OpenGL REQUIRED)
  target_sources(imgui PRIVATE ${imgui_SOURCE_DIR}/backends/imgui_impl_sdl2.cpp
                 ${imgui_SOURCE_DIR}/misc/cpp/imgui_stdlib.cpp)
  target_link_libraries(imgui PUBLIC SDL2::SDL2 OpenGL::GL ${CMAKE_DL_LIBS})

  # For the letters that our own fonts lack.
  find_package(Fontconfig REQUIRED)
  find_package(Freetype REQUIRED)

  # Only for the system's file dialog, and message boxes. It is linked statically, so that a player has nothing more to install.
  find_program(FLTK_CONFIG fltk-config REQUIRED)
  foreach(setting includedir ldstaticflags)
    execute_process(COMMAND sh ${FLTK_CONFIG} --${setting} OUTPUT_VARIABLE fltk_${setting}
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  endforeach()
  header_library(fltk ${fltk_includedir})
  string(REPLACE "-framework " "-Wl,-framework," fltk_libraries "${fltk_ldstaticflags}")
  separate_arguments(fltk_libraries UNIX_COMMAND "${fltk_libraries}")
  target_link_libraries(fltk INTERFACE ${fltk_libraries})
endif()
# WebGL cannot offset into a draw list, so lists of over 65,536 vertices need wide indices.
target_compile_definitions(imgui PUBLIC
  ImDrawIdx=unsigned IMGUI_DEFINE_MATH_OPERATORS IMGUI_USE_WCHAR32 IMGUI_DISABLE_OBSOLETE_FUNCTIONS
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS )
