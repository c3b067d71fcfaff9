add_library(chessboard_headers INTERFACE)
add_library(chessboard::headers ALIAS chessboard_headers)
set_target_properties(chessboard_headers PROPERTIES EXPORT_NAME headers)
target_compile_features(chessboard_headers INTERFACE cxx_std_20)
target_include_directories(chessboard_headers INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

add_library(chessboard STATIC board.cpp moves.cpp repair.cpp solver.cpp to_board.cpp to_string.cpp verify.cpp)
add_library(chessboard::chessboard ALIAS chessboard)
target_link_libraries(chessboard PUBLIC chessboard_headers)
target_include_directories(chessboard PRIVATE ${PROJECT_SOURCE_DIR}/src)
# A project that takes only the headers may forbid exceptions, which this part needs.
if(NOT PROJECT_IS_TOP_LEVEL AND NOT CHESSBOARD_INSTALL)
  set_target_properties(chessboard PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
# So that it can be linked into a shared library.
set_target_properties(chessboard PROPERTIES POSITION_INDEPENDENT_CODE ON)
