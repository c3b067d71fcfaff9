add_library(chessboard_format STATIC answer_words.cpp board_writer.cpp prose.cpp)
target_link_libraries(chessboard_format PUBLIC chessboard_stream)

# The playground has no use for JSON.
if(NOT EMSCRIPTEN)
  find_package(nlohmann_json 3.11 REQUIRED)
  target_sources(chessboard_format PRIVATE answer_json.cpp)
  target_link_libraries(chessboard_format PUBLIC nlohmann_json::nlohmann_json)
endif()
