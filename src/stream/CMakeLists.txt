add_library(chessboard_stream STATIC error.cpp sink.cpp source.cpp)
target_include_directories(chessboard_stream PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(chessboard_stream PUBLIC chessboard fmt::fmt)
