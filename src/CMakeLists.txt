# layer(DIRECTORY DEPENDENCY...): one library for each directory, which may include only what it links.
function(layer directory)
  cmake_path(GET directory FILENAME name)
  # The build tool has a target of that name already.
  if(name STREQUAL "all")
    set(name games-all)
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp)
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "_desktop\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_web\\.cpp$")
  endif()
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
  unite_by_directory(${name} ${sources})
endfunction()

layer(core fmt)
target_link_libraries(core PRIVATE blake2)
target_compile_definitions(core PRIVATE METTLE_VERSION="${PROJECT_VERSION}")
set_source_files_properties(core/formatting.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
layer(field core)
layer(engine field)
layer(games/brigandine engine)
layer(games/bravado engine)
layer(games/warband brigandine bravado)
layer(games/all warband)
layer(ai games-all)

set_source_files_properties(ai/random_player.cpp PROPERTIES UNITY_GROUP random)
file(GLOB weights CONFIGURE_DEPENDS ai/weights/*.txt)
embed(ai weightFiles ${CMAKE_CURRENT_SOURCE_DIR}/ai/weights ${weights})
layer(match ai)
layer(analysis match)
layer(campaign analysis)
layer(remote campaign)
layer(store remote)
target_link_libraries(store PRIVATE cereal utfcpp zlib)
file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
embed(store assetFiles ${PROJECT_SOURCE_DIR}/assets ${assets})

layer(content store)
target_link_libraries(content PRIVATE cereal)
layer(exchange store)
layer(relay core)
if(NOT EMSCRIPTEN)
  target_link_libraries(relay PRIVATE paho)
endif()
layer(live content exchange relay)
target_link_libraries(live PRIVATE sodium)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(mettle-cli ${sources})
target_link_libraries(mettle-cli PRIVATE live cereal cli11)
# GCC loses track of RapidJSON's buffer as it grows, and warns of a write that is within it.
set_source_files_properties(cli/report.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)

if(EMSCRIPTEN)
  # Geometry is built for speed, the rules for a balance, and everything else for size.
  target_compile_options(field PRIVATE -O2)
  set_source_files_properties(field/map_maker.cpp field/map_editing.cpp PROPERTIES COMPILE_OPTIONS -Oz)
  foreach(target engine brigandine bravado warband ai)
    target_compile_options(${target} PRIVATE -Os)
  endforeach()
  target_link_options(mettle-cli PRIVATE -sNODERAWFS -sEXIT_RUNTIME -sENVIRONMENT=node)
  set_target_properties(mettle-cli PROPERTIES SUFFIX .cjs EXCLUDE_FROM_ALL ON)
else()
  install(TARGETS mettle-cli)
endif()

if(NOT METTLE_APP)
  return()
endif()

find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
if(NOT EXISTS ${PROJECT_SOURCE_DIR}/node_modules)
  message(FATAL_ERROR "Run `npm ci` first: it fetches the fonts and icons.")
endif()

set(fonts sans.ttf serif.ttf icons.ttf)
list(TRANSFORM fonts PREPEND ${CMAKE_CURRENT_BINARY_DIR}/fonts/)
add_custom_command(OUTPUT ${fonts}
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/make-fonts.js ${CMAKE_CURRENT_BINARY_DIR}/fonts
  DEPENDS ${PROJECT_SOURCE_DIR}/scripts/make-fonts.js ${PROJECT_SOURCE_DIR}/package-lock.json render/icon.hpp
  COMMENT "Making the fonts" VERBATIM)
add_library(fonts STATIC)
set_target_properties(fonts PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fonts PUBLIC core)
embed(fonts fontFiles ${CMAKE_CURRENT_BINARY_DIR}/fonts ${fonts})

layer(platform core fonts imgui)
if(NOT EMSCRIPTEN)
  target_link_libraries(platform PRIVATE fltk Fontconfig::Fontconfig Freetype::Freetype)
  # FLTK and SDL each bring X11's names.
  set_source_files_properties(platform/dialogs_desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
layer(render engine fonts imgui)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
embed(render shaderFiles ${PROJECT_SOURCE_DIR}/shaders ${shaders})
layer(ui live platform render)
target_link_libraries(ui PRIVATE qrcodegen)

add_executable(mettle app/main_$<IF:$<BOOL:${EMSCRIPTEN}>,web,desktop>.cpp)
target_link_libraries(mettle PRIVATE ui cli11)

if(EMSCRIPTEN)
  target_compile_options(imgui PRIVATE -fno-exceptions)
  # Nothing here asks for a type's name.
  foreach(target imgui core field engine brigandine bravado warband ai match analysis campaign remote exchange relay live
          platform render ui)
    target_compile_options(${target} PRIVATE -fno-rtti)
  endforeach()
  set_source_files_properties(render/baked_ground.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)
  target_sources(mettle PRIVATE app/strings_web.cpp app/unused_imgui_web.cpp)
  file(READ app/unused_imgui_web.cpp stubs)
  string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrapped "${stubs}")
  list(TRANSFORM wrapped REPLACE "__wrap_" "LINKER:--wrap=")
  target_link_options(mettle PRIVATE ${wrapped})
  # The first kilobyte is the far end of the stack, and knowing that it is free lets offsets fold into loads.
  target_link_options(mettle PRIVATE -sBINARYEN_EXTRA_PASSES=--low-memory-unused)
  set_target_properties(mettle PROPERTIES SUFFIX .mjs)
  target_link_options(mettle PRIVATE -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sFILESYSTEM=0
                      -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
                      -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,HEAPU8)

  # Like functions compress better side by side.
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(module ${PROJECT_BINARY_DIR}/mettle.wasm)
  add_custom_command(TARGET mettle POST_BUILD
    COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/order-functions.js ${module}
    COMMAND ${binaryen}/bin/wasm-opt ${module} -o ${module} --reorder-functions-by-name --strip-debug
            --enable-exception-handling --enable-bulk-memory --enable-nontrapping-float-to-int --enable-multivalue
            --enable-reference-types VERBATIM)
  add_custom_target(site ALL
    COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/make-site.js ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/../site
    DEPENDS mettle COMMENT "Bundling the site" VERBATIM)
else()
  set_target_properties(mettle PROPERTIES WIN32_EXECUTABLE ON)
  install(TARGETS mettle)
endif()
