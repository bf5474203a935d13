find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools)

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set(compiled "")
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM name)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
  add_custom_command(OUTPUT "${output}" COMMAND Qt6::lrelease -silent "${catalogue}" -qm "${output}"
                     DEPENDS "${catalogue}" VERBATIM)
  list(APPEND compiled "${output}")
endforeach()

# Only the programs and the tests of languages link it, so that a changed translation relinks little.
add_library(earmark_translations OBJECT)
target_link_libraries(earmark_translations PUBLIC earmark_language)
# Uncompressed, a catalogue is read where it lies, and only the pages that are needed.
qt_add_resources(earmark_translations translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled} OPTIONS --no-compress)
