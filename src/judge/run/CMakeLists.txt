add_library(chessboard_run STATIC
  build.cpp function_runner.cpp process.cpp program_runner.cpp sandbox.cpp solution.cpp
  usage.cpp workspace.cpp)
target_link_libraries(chessboard_run PUBLIC chessboard_languages)
