# embed_files(VARIABLE FOLDER FILE...) appends {"path", R"(text)"}, to VARIABLE for each file, so
# that C++ can hold it. The paths are relative to FOLDER.
function(embed_files variable folder)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(file IN LISTS ARGN)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${folder} OUTPUT_VARIABLE path)
    file(READ ${file} text)
    string(APPEND ${variable} "{\"${path}\", R\"file(${text})file\"},\n")
  endforeach()
  set(${variable} "${${variable}}" PARENT_SCOPE)
endfunction()
