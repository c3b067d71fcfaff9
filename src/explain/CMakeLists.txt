add_library(chessboard_explain STATIC figure.cpp first_line.cpp svg.cpp terminal.cpp walkthrough.cpp)
target_link_libraries(chessboard_explain PUBLIC chessboard_format)
