find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

add_executable(chessboard_cli
  arguments.cpp console.cpp input.cpp main.cpp output_file.cpp
  explain.cpp generate.cpp grade.cpp hand_back.cpp judge.cpp solve.cpp verify.cpp)
target_link_libraries(chessboard_cli PRIVATE
  chessboard_explain chessboard_grade chessboard_picture chessboard_problem chessboard_text
  CLI11::CLI11 Threads::Threads)
set_target_properties(chessboard_cli PROPERTIES
  OUTPUT_NAME chessboard
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
