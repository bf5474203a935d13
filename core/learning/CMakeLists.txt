# See packaging/engine.
set(CMAKE_CXX_STANDARD 20)

# The part without LibTorch, which anything may link.
file(GLOB files CONFIGURE_DEPENDS *.cpp *.h)
add_library(earmark_learning STATIC ${files})
target_include_directories(earmark_learning PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
# Loops over levels vectorise only if a comparison may be made whose result is not needed.
target_compile_options(earmark_learning PRIVATE -fno-trapping-math)
earmark_use_layers(earmark_learning learning "${CMAKE_CURRENT_SOURCE_DIR}" vectors)

find_package(LibTorch REQUIRED)
if(WIN32)
  find_package(dlfcn-win32 REQUIRED)
  set(CMAKE_DL_LIBS dlfcn-win32::dl)
endif()
file(GLOB_RECURSE files CONFIGURE_DEPENDS torch/*.cpp torch/*.h)
add_library(earmark_torch OBJECT ${files})
target_link_libraries(earmark_torch PUBLIC earmark_learning LibTorch::Cpu ${CMAKE_DL_LIBS})
target_compile_options(earmark_torch PRIVATE -fopenmp -ffp-contract=fast -fno-trapping-math)
# GCC 13 sees a fault that is not there in the std::vector<bool> of torch::autograd::Function.
target_compile_options(earmark_torch PRIVATE -Wno-array-bounds)
target_compile_options(earmark_torch INTERFACE -fopenmp-simd)
target_link_options(earmark_torch INTERFACE -fopenmp)
target_precompile_headers(earmark_torch PRIVATE <torch/nn.h>)

# Loaded at run time by the commands that run a network, and by nothing else.
add_library(earmark_engine MODULE)
target_link_libraries(earmark_engine PRIVATE earmark_torch)
set_target_properties(earmark_engine PROPERTIES OUTPUT_NAME earmark-engine PREFIX lib WINDOWS_EXPORT_ALL_SYMBOLS ON)
