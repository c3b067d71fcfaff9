add_subdirectory(languages)
add_subdirectory(run)
add_library(chessboard_judge STATIC
  boards.cpp diagnosis.cpp examination.cpp judge.cpp mistakes.cpp report.cpp table.cpp trial.cpp)
target_link_libraries(chessboard_judge PUBLIC chessboard_generate chessboard_run)
