# What `cmake --install` and CPack deliver. The programs lie in lib/earmark as they do in the build folder:
#
#   bin/        the programs, the engine and get-libtorch.sh
#   lib/        the compiler's libstdc++
#   libtorch    a link to LibTorch, which the build folder has and an administrator may add
#
# It comes before the targets, which take their run path from it.

if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The system's libstdc++ is older than the compiler's. Qt and LibTorch run on the newer one too, and a process must
  # have only one, which rules out linking it statically.
  set(runtime "${PROJECT_BINARY_DIR}/lib/libstdc++.so.6")
  find_library(compilers_runtime libstdc++.so.6 PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
               NO_DEFAULT_PATH NO_CACHE REQUIRED)
  if("${compilers_runtime}" IS_NEWER_THAN "${runtime}")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
    execute_process(COMMAND "${CMAKE_STRIP}" --strip-unneeded -o "${runtime}" "${compilers_runtime}"
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()
  install(FILES "${runtime}" DESTINATION lib/earmark/lib)
  set(CMAKE_BUILD_RPATH "${PROJECT_BINARY_DIR}/lib")
  set(CMAKE_INSTALL_RPATH "$ORIGIN/../lib")
endif()

# earmark_write_output(FILE COMMAND...)
# Keeps what a command prints, in English whoever builds.
function(earmark_write_output file)
  add_custom_command(
    OUTPUT "${file}"
    COMMAND "${CMAKE_COMMAND}" -E env EARMARK_LANGUAGE=en ${ARGN} > "${file}"
    DEPENDS earmark
    VERBATIM)
endfunction()

function(earmark_install_programs)
  # An engine works only with the release of LibTorch that it was compiled for.
  file(STRINGS "${EARMARK_TORCH_ROOT}/include/torch/headeronly/version.h" version REGEX "^ *\"[0-9.]+\"")
  string(REGEX MATCH "[0-9.]+" version "${version}")
  set_property(SOURCE core/workflows/libtorch.cpp TARGET_DIRECTORY earmark_workflows
               PROPERTY COMPILE_DEFINITIONS "EARMARK_TORCH_VERSION=\"${version}\"")
  file(CREATE_LINK "${EARMARK_TORCH_ROOT}" "${PROJECT_BINARY_DIR}/libtorch" SYMBOLIC)
  configure_file(packaging/get-libtorch.sh bin/get-libtorch.sh COPYONLY)

  qt_add_resources(earmark-window icon PREFIX /icons BASE resources FILES resources/org.earmark.Earmark.svg)
  set(programs earmark earmark-window earmark-figures earmark_engine)
  # CMake would otherwise pad their run path with empty entries, which stand for the current folder.
  set_target_properties(${programs} PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
  install(TARGETS ${programs} DESTINATION lib/earmark/bin)
  if(CMAKE_INSTALL_RPATH)
    # conda-forge's GCC appends its own folder, which INSTALL_REMOVE_ENVIRONMENT_RPATH leaves in.
    foreach(program IN LISTS programs)
      set(file "\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/earmark/bin/$<TARGET_FILE_NAME:${program}>")
      install(CODE "file(RPATH_SET FILE \"${file}\" NEW_RPATH \"${CMAKE_INSTALL_RPATH}\")")
    endforeach()
  endif()
  install(PROGRAMS packaging/get-libtorch.sh DESTINATION lib/earmark/bin)
  install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/earmark)
  install(DIRECTORY docs examples DESTINATION share/doc/earmark USE_SOURCE_PERMISSIONS OPTIONAL
          PATTERN __pycache__ EXCLUDE)
endfunction()

function(earmark_install_unix_files)
  set(made "${PROJECT_BINARY_DIR}/unix")
  file(MAKE_DIRECTORY "${made}")
  file(CREATE_LINK ../lib/earmark/bin/earmark "${made}/earmark" SYMBOLIC)
  install(FILES "${made}/earmark" DESTINATION bin)

  earmark_write_output("${made}/earmark.1" $<TARGET_FILE:earmark> --manual-page)
  earmark_write_output("${made}/completion.bash" $<TARGET_FILE:earmark> --bash-completion)
  configure_file(packaging/debian/changelog.in "${made}/changelog" @ONLY)
  foreach(file IN ITEMS "${made}/earmark.1" "${made}/changelog")
    add_custom_command(OUTPUT "${file}.gz" COMMAND gzip -9nkf "${file}" DEPENDS "${file}" VERBATIM)
  endforeach()
  add_custom_target(earmark_unix_files ALL
                    DEPENDS "${made}/earmark.1.gz" "${made}/changelog.gz" "${made}/completion.bash")
  # So that what run.sh has built can be installed.
  add_dependencies(earmark-window earmark_unix_files)
  install(FILES "${made}/earmark.1.gz" DESTINATION share/man/man1)
  install(FILES "${made}/completion.bash" DESTINATION share/bash-completion/completions RENAME earmark)
  install(FILES "${made}/changelog.gz" packaging/debian/copyright DESTINATION share/doc/earmark)

  install(FILES resources/org.earmark.Earmark.desktop DESTINATION share/applications)
  install(FILES resources/org.earmark.Earmark.metainfo.xml DESTINATION share/metainfo)
  install(FILES resources/org.earmark.Earmark.svg DESTINATION share/icons/hicolor/scalable/apps)
  install(FILES resources/org.earmark.Earmark.xml DESTINATION share/mime/packages)
endfunction()

cmake_language(DEFER CALL earmark_install_programs)
if(UNIX)
  cmake_language(DEFER CALL earmark_install_unix_files)
endif()

set(CPACK_PACKAGE_CONTACT "Earmark contributors <earmark@example.org>" CACHE STRING "The Debian package's maintainer")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME earmark)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "find overlapping sound events in recordings")
set(CPACK_PACKAGE_DESCRIPTION [[
Label a little on a spectrogram, train a model, correct what it proposes, and
train again, in a window or from the command line.

Training and detection need LibTorch, which "earmark setup" downloads into the
user's cache folder. Labelling works without it.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION sound)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${EARMARK_TORCH_ROOT}/lib")
# What no library's name gives away: Qt's plugins and translations, a font, and what `earmark setup` runs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "ca-certificates, fonts-dejavu-core, libqt6svg6, python3-venv, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk | fonts-nanum, qt6-wayland")
include(CPack)
