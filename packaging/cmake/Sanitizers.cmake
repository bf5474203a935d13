# The presets `address`, `thread` and `fuzz` include this after project(). They build with Clang, which has libFuzzer
# and an OpenMP library that the thread sanitizer understands.
set(EARMARK_SANITIZERS "" CACHE STRING "The value of -fsanitize")
add_compile_options(-fsanitize=${EARMARK_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1 -fPIC)
add_link_options(-fsanitize=${EARMARK_SANITIZERS})
# Indices of the standard containers are checked too. LibTorch's templates have the names that GCC gives them.
add_compile_options(-D_GLIBCXX_ASSERTIONS -fclang-abi-compat=17)
if(EARMARK_SANITIZERS MATCHES "fuzzer")
  add_compile_options(-O1)
endif()

function(earmark_targets_below folder result)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  get_directory_property(folders DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(inner IN LISTS folders)
    earmark_targets_below("${inner}" found)
    list(APPEND targets ${found})
  endforeach()
  set(${result} ${targets} PARENT_SCOPE)
endfunction()

# Only the numeric code is optimised. All the rest shares one precompiled header, which builds it four times as fast.
function(earmark_shorten_build)
  set(numeric earmark_embedding earmark_learning earmark_spectral earmark_synthesis)
  foreach(target IN LISTS numeric)
    target_compile_options(${target} PRIVATE -O1)
  endforeach()
  file(GLOB kernels "${PROJECT_SOURCE_DIR}/core/learning/torch/cpu/*.cpp")
  set_source_files_properties(${kernels} TARGET_DIRECTORY earmark_torch
                              PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)

  earmark_targets_below("${PROJECT_SOURCE_DIR}" targets)
  list(REMOVE_ITEM targets ${numeric} earmark_torch earmark_engine engine_check)
  list(FILTER targets EXCLUDE REGEX "^learning_")

  file(CONFIGURE OUTPUT headers.cpp CONTENT "")
  add_library(earmark_headers OBJECT "${PROJECT_BINARY_DIR}/headers.cpp")
  target_link_libraries(earmark_headers PRIVATE Qt6::Widgets)
  target_precompile_headers(earmark_headers PRIVATE <QtWidgets> <algorithm> <cmath> <functional> <map> <memory> <mutex>
                            <numeric> <random> <ranges> <set> <span> <thread>)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "EXECUTABLE|STATIC_LIBRARY")
      target_precompile_headers(${target} REUSE_FROM earmark_headers)
    endif()
    if(target MATCHES "_bench$|_driver$|^choosing_|^screen_watch$")
      set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
  endforeach()
endfunction()
cmake_language(DEFER CALL earmark_shorten_build)
