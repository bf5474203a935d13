# cmake -DFOLDER=path -DALLOWED=layer,layer -P CheckIncludes.cmake
# Every quoted include must start with the name of an allowed layer.
string(REPLACE "," "|" allowed "${ALLOWED}")
file(GLOB_RECURSE files "${FOLDER}/*.cpp" "${FOLDER}/*.h")
foreach(file IN LISTS files)
  file(STRINGS "${file}" includes REGEX "^#include \"")
  list(FILTER includes EXCLUDE REGEX "^#include \"(${allowed})/[^.]")
  if(includes)
    message(SEND_ERROR "${file} reaches outside its layers (${ALLOWED}): ${includes}")
  endif()
endforeach()
