add_library(chessboard STATIC board.cpp moves.cpp repair.cpp scan_fast.cpp solver.cpp to_board.cpp to_string.cpp verify.cpp)
add_library(chessboard::chessboard ALIAS chessboard)
target_compile_features(chessboard PUBLIC cxx_std_20)
target_include_directories(chessboard
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
# So that it can be linked into a shared library.
set_target_properties(chessboard PROPERTIES POSITION_INDEPENDENT_CODE ON)
