file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(earmark_test_support STATIC ${support})
target_include_directories(earmark_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(earmark_test_support PUBLIC earmark_base Qt6::Test)

# earmark_add_tests(FOLDER [library...] [RUNS target...])
# Each FOLDER/NAME_test.cpp is one Qt Test program, known to CTest as FOLDER/NAME.
function(earmark_add_tests folder)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" RUNS)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*_test.cpp")
  foreach(source IN LISTS sources)
    get_filename_component(stem "${source}" NAME_WE)
    string(REGEX REPLACE "_test$" "" name "${stem}")
    set(target ${folder}_${stem})
    add_executable(${target} "${source}")
    target_link_libraries(${target} PRIVATE earmark_test_support ${tests_UNPARSED_ARGUMENTS})
    if(tests_RUNS)
      add_dependencies(${target} ${tests_RUNS})
    endif()
    # Test code needs no optimising, and compiles much faster without.
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME ${folder}/${name} COMMAND ${target})
    # A home of its own keeps a test out of the user's caches, settings and documents.
    set(home "${CMAKE_CURRENT_BINARY_DIR}/home/${target}")
    set(environment QT_QPA_PLATFORM=offscreen GOMP_SPINCOUNT=3000 LC_ALL=C.UTF-8 EARMARK_LANGUAGE=en
                    "HOME=${home}" "XDG_CACHE_HOME=${home}/cache" "XDG_CONFIG_HOME=${home}/config")
    set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}" FIXTURES_REQUIRED homes)
  endforeach()
endfunction()

add_test(NAME empty_homes COMMAND "${CMAKE_COMMAND}" -E rm -rf "${CMAKE_CURRENT_BINARY_DIR}/home")
set_tests_properties(empty_homes PROPERTIES FIXTURES_SETUP homes)

add_test(NAME build/layer_check COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/core/metrics"
         -DALLOWED=metrics,base -P "${PROJECT_SOURCE_DIR}/packaging/cmake/CheckIncludes.cmake")
set_tests_properties(build/layer_check PROPERTIES PASS_REGULAR_EXPRESSION "labels/label_table.h")

# Only GCC on Linux makes the packages.
if(CMAKE_INSTALL_RPATH)
  add_test(NAME install/moved_copy COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/moved_copy.sh" "${PROJECT_BINARY_DIR}")
  set_tests_properties(install/moved_copy PROPERTIES TIMEOUT 600 RUN_SERIAL ON)
endif()

earmark_add_tests(base)
earmark_add_tests(audio earmark_audio)
earmark_add_tests(spectral earmark_spectral)
earmark_add_tests(labels earmark_labels)
earmark_add_tests(metrics earmark_metrics)
earmark_add_tests(synthesis earmark_synthesis)
earmark_add_tests(embedding earmark_embedding)
earmark_add_tests(project earmark_project)
earmark_add_tests(model earmark_model)
earmark_add_tests(learning earmark_torch)
earmark_add_tests(workflows earmark_workflows RUNS earmark_engine)
earmark_add_tests(plots earmark_plots RUNS earmark-figures)
earmark_add_tests(batch earmark_batch RUNS earmark earmark-figures)
earmark_add_tests(probing earmark_probing RUNS earmark earmark-figures)
earmark_add_tests(runs earmark_runs Qt6::Network RUNS earmark_engine)
earmark_add_tests(scoring earmark_scoring RUNS earmark earmark-figures)
earmark_add_tests(teaching earmark_teaching RUNS earmark earmark-figures)
earmark_add_tests(teams earmark_teams RUNS earmark)
earmark_add_tests(document earmark_document)
earmark_add_tests(playback earmark_playback)
earmark_add_tests(timeline earmark_timeline)
earmark_add_tests(scenes earmark_scenes)
earmark_add_tests(figures earmark_figures RUNS earmark-figures)
earmark_add_tests(workspace earmark_workspace)
earmark_add_tests(scoring_pages earmark_scoring_pages RUNS earmark)
earmark_add_tests(probing_pages earmark_probing_pages RUNS earmark)
earmark_add_tests(exchange earmark_exchange)
earmark_add_tests(window earmark_window QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport RUNS earmark earmark-figures)
earmark_add_tests(trust earmark_teams Qt6::Network RUNS earmark)
earmark_add_tests(language earmark_window earmark_translations RUNS earmark earmark-figures)
earmark_add_tests(app earmark_workflows RUNS earmark earmark-figures)

# These train, and threads that share a core spend their time waiting for each other.
set_tests_properties(learning/learner learning/network learning/kernel runs/training runs/recipes runs/compact
                     runs/quick_update runs/pretrained window/loop window/runs
                     window/analysis window/update scoring/same_as_evaluate scoring_pages/pages app/command_line
                     teaching/commands batch/detect window/detection PROPERTIES RUN_SERIAL ON)

add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(learning)
add_subdirectory(peers)
add_subdirectory(sanitizers)
