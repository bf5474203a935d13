# Linked into every program of the preset `thread`. Other builds only compile it, so that it keeps up with Qt.
add_library(qt_handovers OBJECT qt_handovers.cpp)
target_link_libraries(qt_handovers PUBLIC Qt6::Core)
target_compile_options(qt_handovers PRIVATE -fno-sanitize=thread)
file(STRINGS qt_handovers.cpp symbols REGEX "^#define [A-Z]+ \"_Z")
list(TRANSFORM symbols REPLACE "^.*\"(.*)\"$" "LINKER:--wrap=\\1")
target_link_options(qt_handovers INTERFACE ${symbols})

add_executable(planted_fault planted_fault.cpp)
target_link_libraries(planted_fault PRIVATE earmark_base)
set_target_properties(planted_fault PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# With all the options and suppressions of packaging/sanitize.sh, the fault must still be reported.
function(earmark_expect_report sanitizer fault report)
  if(EARMARK_SANITIZERS MATCHES "${sanitizer}")
    add_test(NAME sanitizers/${fault} COMMAND planted_fault ${fault})
    set(output ASAN UBSAN TSAN)
    list(TRANSFORM output APPEND "_OPTIONS=string_append::log_path=stderr")
    set_tests_properties(sanitizers/${fault} PROPERTIES PASS_REGULAR_EXPRESSION "${report}"
                         ENVIRONMENT_MODIFICATION "${output}")
  endif()
endfunction()
earmark_expect_report(address freed "heap-use-after-free")
earmark_expect_report(address leak "detected memory leaks")
earmark_expect_report(undefined overflow "signed integer overflow")
earmark_expect_report(thread race "data race.*planted_fault.cpp")
