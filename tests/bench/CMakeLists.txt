# The drivers of window.sh.
add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE earmark_window)
# Beside the tests, from where the window finds the program that it starts.
set_target_properties(window_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_executable(screen_watch screen_watch.cpp)
target_link_libraries(screen_watch PRIVATE earmark_base)
set_target_properties(screen_watch PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# The driver of tsne.sh.
add_executable(tsne_bench tsne_bench.cpp)
target_link_libraries(tsne_bench PRIVATE earmark_embedding earmark_model)
set_target_properties(tsne_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(figure_bench figure_bench.cpp)
target_link_libraries(figure_bench PRIVATE earmark_figures)
set_target_properties(figure_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(scoring_bench scoring_bench.cpp)
target_link_libraries(scoring_bench PRIVATE earmark_scoring earmark_test_support)
set_target_properties(scoring_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

foreach(bench IN ITEMS choosing_speed choosing_quality features_bench)
  add_executable(${bench} ${bench}.cpp)
  target_link_libraries(${bench} PRIVATE earmark_teaching earmark_test_support)
  set_target_properties(${bench} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endforeach()
