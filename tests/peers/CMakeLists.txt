# Earmark's side of check_metrics.sh.
add_executable(metrics_driver metrics_driver.cpp)
target_link_libraries(metrics_driver PRIVATE earmark_workflows)
set_target_properties(metrics_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
