add_library(chessboard_generate STATIC distinct.cpp families.cpp generate.cpp stretch.cpp)
target_link_libraries(chessboard_generate PUBLIC chessboard_format)

if(NOT EMSCRIPTEN) # The playground sets no problems.
  file(GLOB_RECURSE files CONFIGURE_DEPENDS package/*.cpp package/*.py package/*.tex package/*.yaml)
  embed_files(texts ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/statement.txt ${files})
  file(CONFIGURE OUTPUT texts.inc CONTENT "@texts@" @ONLY)

  add_library(chessboard_problem STATIC problem.cpp)
  target_link_libraries(chessboard_problem PUBLIC chessboard_generate)
  target_include_directories(chessboard_problem PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endif()
