# The part without LibTorch, which anything may link.
file(GLOB files CONFIGURE_DEPENDS *.cpp *.h)
add_library(earmark_learning STATIC ${files})
target_include_directories(earmark_learning PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
earmark_use_layers(earmark_learning learning "${CMAKE_CURRENT_SOURCE_DIR}")

# A module cannot be linked, so no other target can come to depend on LibTorch through it.
find_package(LibTorch REQUIRED)
file(GLOB_RECURSE files CONFIGURE_DEPENDS torch/*.cpp torch/*.h)
add_library(earmark_engine MODULE ${files})
target_link_libraries(earmark_engine PRIVATE earmark_learning LibTorch::Cpu ${CMAKE_DL_LIBS})
target_compile_options(earmark_engine PRIVATE -fopenmp -ffp-contract=fast -fno-trapping-math)
target_link_options(earmark_engine PRIVATE -fopenmp)
target_precompile_headers(earmark_engine PRIVATE <torch/nn.h> <torch/optim.h>)
set_target_properties(earmark_engine PROPERTIES OUTPUT_NAME earmark-engine)
