add_compile_definitions("EARMARK_VERSION=\"${PROJECT_VERSION}\"")

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
add_executable(earmark ${sources})
target_include_directories(earmark PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(earmark PRIVATE earmark_batch earmark_probing earmark_runs earmark_scoring earmark_teaching earmark_teams)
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
