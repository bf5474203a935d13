# The program of packaging/gpu_check.sh. It has no Qt, unlike the tests beside it.
add_executable(engine_check engine_check.cpp)
target_include_directories(engine_check PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(engine_check PRIVATE earmark_torch)
set_target_properties(engine_check PROPERTIES CXX_STANDARD 20 RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
