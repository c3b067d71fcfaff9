add_executable(engine engine.cpp judging.cpp)
target_link_libraries(engine PRIVATE chessboard_explain chessboard_languages chessboard_text)
target_link_options(engine PRIVATE
  --bind -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  -sDYNAMIC_EXECUTION=0)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
