# earmark_add_layer(NAME [QOBJECTS] [USES layer...] [PUBLIC library...] [PRIVATE library...])
#
# Makes the target earmark_NAME from the folder NAME. A layer can use only layers declared before it, and the build
# fails if one of its files includes a header of a layer that it does not use.
function(earmark_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "QOBJECTS" "" "USES;PUBLIC;PRIVATE")
  set(target earmark_${name})
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
  add_library(${target} STATIC ${files})
  target_include_directories(${target} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${target} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
  set_target_properties(${target} PROPERTIES AUTOMOC ${layer_QOBJECTS} LINKER_LANGUAGE CXX)
  earmark_use_layers(${target} ${name} "${folder}" ${layer_USES})
endfunction()

function(earmark_use_layers target name folder)
  set(allowed ${name})
  foreach(used IN LISTS ARGN)
    if(NOT TARGET earmark_${used})
      message(FATAL_ERROR "The layer ${name} cannot use ${used}, which is not declared before it")
    endif()
    target_link_libraries(${target} PUBLIC earmark_${used})
    get_target_property(inherited earmark_${used} EARMARK_VISIBLE_LAYERS)
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${target} PROPERTIES EARMARK_VISIBLE_LAYERS "${allowed}")

  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
  list(JOIN allowed "," allowed)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake")
  set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${target}.includes-checked")
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DALLOWED=${allowed}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS ${files} "${script}"
    COMMENT "Checking the includes of ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE "${stamp}")
endfunction()

# Fails if the target links LibTorch, however indirectly.
function(earmark_forbid_libtorch target)
  set(waiting ${target})
  set(seen "")
  while(waiting)
    list(POP_FRONT waiting current)
    if(current MATCHES "^LibTorch::")
      message(FATAL_ERROR "${target} must not link LibTorch; only the engine module may")
    endif()
    if(TARGET "${current}" AND NOT current IN_LIST seen)
      list(APPEND seen ${current})
      get_target_property(libraries ${current} LINK_LIBRARIES)
      if(libraries)
        list(APPEND waiting ${libraries})
      endif()
    endif()
  endwhile()
endfunction()
