add_library(chessboard_generate STATIC families.cpp generate.cpp lines.cpp suite.cpp)
target_link_libraries(chessboard_generate PUBLIC chessboard_format)
