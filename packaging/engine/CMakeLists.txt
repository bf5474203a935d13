# The engine and its check alone, for gpu_check.sh. GPU servers have the tools of their distribution, so these two keep
# to C++20 and an older CMake than the rest.
cmake_minimum_required(VERSION 3.22)
project(EarmarkEngine LANGUAGES CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
list(APPEND CMAKE_MODULE_PATH "${root}/packaging/cmake")
include(CompilerSettings)
include(Layers)

foreach(folder IN ITEMS core/vectors core/learning tests/learning)
  add_subdirectory("${root}/${folder}" ${folder})
endforeach()
