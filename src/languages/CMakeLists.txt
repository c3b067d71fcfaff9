# Each folder's entry.cpp is compiled, and its other files go into the binary as raw strings.
file(GLOB entries CONFIGURE_DEPENDS */entry.cpp)
if(EMSCRIPTEN)
  list(FILTER entries INCLUDE REGEX "/(cpp|javascript|python)/entry.cpp$")
endif()
foreach(entry IN LISTS entries)
  cmake_path(GET entry PARENT_PATH folder)
  cmake_path(GET folder FILENAME language)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.*)
  list(REMOVE_ITEM files ${entry})
  string(APPEND table "LANGUAGE(${language},\n")
  embed_files(table ${folder} ${files})
  if(language STREQUAL typescript) # It runs as JavaScript.
    file(GLOB scripts CONFIGURE_DEPENDS javascript/*.cjs)
    embed_files(table ${CMAKE_CURRENT_SOURCE_DIR}/javascript ${scripts})
  endif()
  string(APPEND table ")\n")
endforeach()
file(CONFIGURE OUTPUT languages.inc CONTENT "@table@" @ONLY)

add_library(chessboard_languages STATIC compilation.cpp language.cpp marks.cpp source.cpp tokens.cpp
  ${entries})
target_link_libraries(chessboard_languages PUBLIC chessboard_judge)
target_include_directories(chessboard_languages PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
