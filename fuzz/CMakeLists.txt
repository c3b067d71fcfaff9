find_package(hwy 1.0 REQUIRED)

# Under the sanitizers, optimising takes most of a build's time. Only these loops repay it.
foreach(target IN ITEMS chessboard chessboard_generate chessboard_picture chessboard_text)
  target_compile_options(${target} PRIVATE -O1)
endforeach()

# The code under test is compiled again, with the coverage that guides a fuzzer and would slow
# the other tests.
function(add_fuzzer name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp ${ARGN})
  target_include_directories(${name}_fuzzer PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${name}_fuzzer PRIVATE -O1 -fsanitize=fuzzer)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name}_fuzzer PRIVATE chessboard_format hwy::hwy)
endfunction()

get_target_property(reader chessboard_text SOURCES)
list(TRANSFORM reader PREPEND text/)
get_target_property(stream chessboard_stream SOURCES)
list(TRANSFORM stream PREPEND stream/)
add_fuzzer(text_reader ${stream} ${reader})
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/text/fast/pack_vector.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_fuzzer(count_moves)
