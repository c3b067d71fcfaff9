target_sources(chessboard_text PRIVATE fast/pack_portable.cpp)

# The playground has no vector instructions to choose from.
if(NOT EMSCRIPTEN)
  find_package(hwy 1.0 REQUIRED)
  target_sources(chessboard_text PRIVATE fast/pack_vector.cpp)
  target_link_libraries(chessboard_text PUBLIC hwy::hwy)
endif()
