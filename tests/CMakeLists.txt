find_package(GTest REQUIRED)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)

add_executable(unit_tests
  core/board_test.cpp core/scan_test.cpp core/solver_test.cpp core/verify_test.cpp
  text/line_test.cpp text/mixture_test.cpp text/pack_test.cpp text/samples_test.cpp text/text_reader_test.cpp
  explain/walkthrough_test.cpp generate/distinct_test.cpp generate/families_test.cpp generate/generate_test.cpp)
target_include_directories(unit_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(unit_tests PRIVATE
  chessboard_explain chessboard_generate chessboard_picture chessboard_text GTest::gtest_main)
add_test(NAME unit COMMAND unit_tests --gtest_brief=1)

# Each of these folders tests the real binary from outside.
foreach(folder IN ITEMS cli compatibility docs judge install languages)
  add_test(NAME ${folder}
    COMMAND ${PYTEST} -q -rs -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  set_tests_properties(${folder} PROPERTIES
    ENVIRONMENT "CHESSBOARD=$<TARGET_FILE:chessboard_cli>;PYTHONDONTWRITEBYTECODE=1")
endforeach()
# These need more than a C++ compiler and Python.
set_tests_properties(install languages PROPERTIES LABELS heavy)
