add_library(chessboard_judge STATIC
  attempt.cpp board_report.cpp boards.cpp collisions.cpp diagnosis.cpp examination.cpp
  explanation.cpp follow_up.cpp goals.cpp mistakes.cpp monitor.cpp own_boards.cpp report.cpp
  report_json.cpp report_text.cpp schedule.cpp score.cpp search.cpp sizes_in_words.cpp slips.cpp
  source.cpp steps.cpp stock.cpp trace.cpp tracing.cpp trial.cpp value.cpp)
target_link_libraries(chessboard_judge PUBLIC chessboard_generate)
