# Earmark's side of check_metrics.sh and check_whisper.sh.
foreach(driver IN ITEMS metrics_driver whisper_driver)
  add_executable(${driver} ${driver}.cpp)
  target_link_libraries(${driver} PRIVATE earmark_workflows)
  set_target_properties(${driver} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endforeach()
