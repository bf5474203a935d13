# Defines LibTorch::Cpu from the prefix EARMARK_TORCH_ROOT. LibTorch's own CMake package is not used, because it
# demands the CUDA toolkit. The engine loads the CUDA half at run time, and only where there is a driver.
set(EARMARK_TORCH_ROOT "$ENV{EARMARK_TORCH_ROOT}" CACHE PATH "The folder with LibTorch's include/ and lib/")

find_path(LibTorch_INCLUDE_DIR ATen/ATen.h PATHS "${EARMARK_TORCH_ROOT}/include" NO_DEFAULT_PATH NO_CACHE)
find_library(LibTorch_CPU_LIBRARY torch_cpu PATHS "${EARMARK_TORCH_ROOT}/lib" NO_DEFAULT_PATH NO_CACHE)
find_library(LibTorch_C10_LIBRARY c10 PATHS "${EARMARK_TORCH_ROOT}/lib" NO_DEFAULT_PATH NO_CACHE)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(LibTorch
  REQUIRED_VARS LibTorch_CPU_LIBRARY LibTorch_C10_LIBRARY LibTorch_INCLUDE_DIR
  REASON_FAILURE_MESSAGE "Run packaging/run.sh, or set EARMARK_TORCH_ROOT to LibTorch 2.10 or later.")

if(LibTorch_FOUND AND NOT TARGET LibTorch::Cpu)
  add_library(LibTorch::Cpu INTERFACE IMPORTED)
  target_include_directories(LibTorch::Cpu INTERFACE
    "${LibTorch_INCLUDE_DIR}" "${LibTorch_INCLUDE_DIR}/torch/csrc/api/include")
  target_link_libraries(LibTorch::Cpu INTERFACE "${LibTorch_CPU_LIBRARY}" "${LibTorch_C10_LIBRARY}")
endif()
