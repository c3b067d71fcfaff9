add_library(chessboard_run STATIC
  build.cpp cache.cpp judge.cpp process.cpp runner.cpp sandbox.cpp solution.cpp toolchain.cpp
  usage.cpp workspace.cpp)
target_link_libraries(chessboard_run PUBLIC chessboard_languages)
