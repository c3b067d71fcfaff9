add_library(chessboard_text STATIC
  cell.cpp feed.cpp heading.cpp lexer.cpp line.cpp line_reader.cpp literal.cpp
  passed_over.cpp row_pattern.cpp table.cpp text_reader.cpp)
target_link_libraries(chessboard_text PUBLIC chessboard_format)
include(fast/kernels.cmake)
