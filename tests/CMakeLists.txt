file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(earmark_test_support STATIC ${support})
target_include_directories(earmark_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(earmark_test_support PUBLIC earmark_base Qt6::Test)

# Each FOLDER/NAME_test.cpp is one Qt Test program, known to CTest as FOLDER/NAME.
function(earmark_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*_test.cpp")
  foreach(source IN LISTS sources)
    get_filename_component(stem "${source}" NAME_WE)
    string(REGEX REPLACE "_test$" "" name "${stem}")
    set(target ${folder}_${stem})
    add_executable(${target} "${source}")
    target_link_libraries(${target} PRIVATE earmark_test_support ${ARGN})
    # Test code needs no optimising, and compiles much faster without.
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME ${folder}/${name} COMMAND ${target})
    set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
      "QT_QPA_PLATFORM=offscreen;XDG_CACHE_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/${target}/cache;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/${target}/config")
  endforeach()
endfunction()

earmark_add_tests(base)

earmark_add_tests(audio earmark_audio)

earmark_add_tests(spectral earmark_spectral)

earmark_add_tests(labels earmark_labels)

earmark_add_tests(metrics earmark_metrics)

earmark_add_tests(project earmark_project)

earmark_add_tests(model earmark_model)

earmark_add_tests(workflows earmark_workflows)

earmark_add_tests(playback earmark_playback)

earmark_add_tests(timeline earmark_timeline)
