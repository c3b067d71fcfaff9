find_package(GTest REQUIRED)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)

add_executable(unit_tests
  core/board_test.cpp core/count_moves_test.cpp core/repair_test.cpp
  core/solver_test.cpp core/verify_test.cpp
  text/line_test.cpp text/mixture_test.cpp text/pack_test.cpp text/samples_test.cpp text/text_reader_test.cpp
  picture/grid_test.cpp judge/examination_test.cpp judge/mutation_test.cpp
  explain/walkthrough_test.cpp generate/distinct_test.cpp generate/families_test.cpp generate/generate_test.cpp)
target_include_directories(unit_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(unit_tests PRIVATE
  chessboard_explain chessboard_judge chessboard_picture chessboard_text GTest::gmock GTest::gtest_main)

# scripts/test runs the tests of two builds together, so a test's name starts with that of its build.
cmake_path(GET PROJECT_BINARY_DIR FILENAME build)
function(add_labelled_test label name)
  add_test(NAME ${build}/${label}/${name} COMMAND ${ARGN})
  set_tests_properties(${build}/${label}/${name} PROPERTIES LABELS ${label}
    ENVIRONMENT "CHESSBOARD=$<TARGET_FILE:chessboard_cli>;PYTHONDONTWRITEBYTECODE=1")
endfunction()
add_labelled_test(unit all unit_tests --gtest_brief=1)

# Programs as the library's users write them.
add_executable(saved_program compatibility/program.cpp)
target_link_libraries(saved_program PRIVATE chessboard)
add_labelled_test(unit saved_program saved_program)
add_executable(saved_program_2 compatibility/0.2.0/program.cpp)
target_link_libraries(saved_program_2 PRIVATE chessboard)
add_labelled_test(unit saved_program_2 saved_program_2)
add_executable(headers_only core/headers_only.cpp)
target_link_libraries(headers_only PRIVATE chessboard::headers)
target_compile_options(headers_only PRIVATE -fno-exceptions -fno-rtti)
add_labelled_test(unit headers_only headers_only)

# Each of these files tests the real binary from outside. Its folder is its label.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.py)
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET file STEM name)
  add_labelled_test(${folder} ${name}
    ${PYTEST} -q -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/${file})
endforeach()

file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/tests/*.test.js)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  add_labelled_test(browser ${name} node --test ${file})
endforeach()
