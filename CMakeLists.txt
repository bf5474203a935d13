cmake_minimum_required(VERSION 3.22)
project(Earmark VERSION 0.1.0 LANGUAGES C CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")
include(CompilerSettings)
include(Layers)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Multimedia PrintSupport Test)
find_package(QCustomPlotQt6 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswresample)
pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3f)
pkg_check_modules(RubberBand REQUIRED IMPORTED_TARGET rubberband)
find_library(CSV_LIBRARY csv REQUIRED)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)
