add_library(chessboard_format STATIC
  answer_json.cpp answer_words.cpp board_writer.cpp prose.cpp utf8.cpp)
target_link_libraries(chessboard_format
  PUBLIC chessboard_stream nlohmann_json::nlohmann_json PRIVATE utf8::cpp)
