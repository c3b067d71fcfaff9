add_library(chessboard_text STATIC cell.cpp lexer.cpp line_reader.cpp literal.cpp text_reader.cpp)
target_link_libraries(chessboard_text PUBLIC chessboard_format)
include(fast/kernels.cmake)
