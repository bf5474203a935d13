add_compile_definitions("EARMARK_VERSION=\"${PROJECT_VERSION}\"")

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(earmark main.cpp command.cpp console_reporter.cpp index_options.cpp probe_options.cpp
               score_options.cpp training_command.cpp ${commands})
target_sources(earmark PRIVATE bash_completion.cpp manual_page.cpp)
target_include_directories(earmark PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(earmark PRIVATE earmark_probing earmark_runs earmark_scoring earmark_teaching earmark_teams)
add_dependencies(earmark earmark_engine)

add_executable(earmark-figures figures_main.cpp)
target_link_libraries(earmark-figures PRIVATE earmark_figures)

add_executable(earmark-window window_main.cpp)
target_link_libraries(earmark-window PRIVATE earmark_window)
add_dependencies(earmark-window earmark earmark-figures)

foreach(program earmark earmark-figures earmark-window)
  target_link_libraries(${program} PRIVATE earmark_translations)
endforeach()

earmark_forbid_libtorch(earmark)
earmark_forbid_libtorch(earmark-window)
