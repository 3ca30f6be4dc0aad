# embed(TARGET FUNCTION BASE FILE...) builds the files into TARGET. FUNCTION, declared in core/embedded.hpp,
# lists them by their paths below BASE. Run as a script, this file writes the source that does so.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(embed target function base)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -Doutput=${output} -Dfunction=${function} -Dbase=${base} "-Dfiles=${ARGN}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding ${function}" VERBATIM)
    target_sources(${target} PRIVATE ${output})
  endfunction()
  return()
endif()

foreach(file IN LISTS files)
  file(RELATIVE_PATH name ${base} ${file})
  if(name MATCHES "\\.(json|glsl|frag|vert)$")
    # Indentation and comments would only add to the download.
    file(READ ${file} text)
    string(REGEX REPLACE "\n *(//[^\n]*)?" "\n" text "${text}")
    if(name MATCHES "\\.json$")
      # So would line breaks, and the spaces round a member's name.
      string(REGEX REPLACE " ?(\"[A-Za-z-]+\":) |\n" "\\1" text "${text}")
    endif()
    string(HEX "${text}" bytes)
  else()
    file(READ ${file} bytes HEX)
  endif()
  string(LENGTH "${bytes}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "    {\"${name}\", {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${output} "#include \"core/embedded.hpp\"
std::span<const mettle::EmbeddedFile> mettle::${function}() {
  static constexpr EmbeddedFile files[] = {\n${entries}  };
  return files;
}\n")
