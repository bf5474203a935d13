cmake_minimum_required(VERSION 4.4)
project(Earmark VERSION 0.1.0 LANGUAGES C CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Earmark needs GCC 16 or later, not ${CMAKE_CXX_COMPILER_VERSION}. CXX names another compiler.")
endif()
set(CMAKE_CXX_STANDARD 23)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")
include(CompilerSettings)
include(Layers)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Multimedia Network PrintSupport Test)
find_package(QCustomPlotQt6 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3f)
pkg_check_modules(RubberBand REQUIRED IMPORTED_TARGET rubberband)
find_library(CSV_LIBRARY csv REQUIRED)

include(Install)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)
