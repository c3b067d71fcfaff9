find_package(GTest REQUIRED)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(unit_tests ${sources})
target_include_directories(unit_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(unit_tests PRIVATE
  chessboard_explain chessboard_languages chessboard_picture chessboard_text GTest::gmock GTest::gtest_main)

# scripts/test runs the tests of two builds together, so a test's name starts with that of its build.
cmake_path(GET PROJECT_BINARY_DIR FILENAME build)
function(add_labelled_test label name)
  add_test(NAME ${build}/${label}/${name} COMMAND ${ARGN})
  # The slowest start first, so that no core waits at the end.
  string(REGEX MATCH "^(browser|languages)$" is_slow ${label})
  string(LENGTH "${is_slow}" cost)
  set_tests_properties(${build}/${label}/${name} PROPERTIES LABELS ${label} COST ${cost}
    TIMEOUT 1800 # Only for a test that hangs. Tests have no deadlines of their own.
    ENVIRONMENT "CHESSBOARD=$<TARGET_FILE:chessboard_cli>;PYTHONDONTWRITEBYTECODE=1")
endfunction()
# These go through the same code millions of times, so the sanitizers run them only for a release.
set(exhaustive "*.AgreesWith*Every*:*.GivesTheKnownCount*:Mutation.*:Grid.Mixtures*:Grid.Digits*")
string(APPEND exhaustive ":Grid.Lines*:Grid.Rotation*:Grid.OneBoard*:Grid.AHardShadow*")
string(APPEND exhaustive ":Grid.CellsOfAFew*:Limits.*:Mixtures.ADamaged*:Grid.AMargin*")
string(APPEND exhaustive ":Examination.MemoryThatFills*:Examination.ASlow*:Goals.ARightSolution*")
string(APPEND exhaustive ":Examination.AValueThatIsNoAnswer*:Examination.AnAnswerThatComesOnly*")
string(APPEND exhaustive ":Pack.EachTargetNotices*:Mixtures.ReadBack*")
add_labelled_test(unit exhaustive unit_tests --gtest_brief=1 --gtest_filter=${exhaustive})
add_labelled_test(unit others unit_tests --gtest_brief=1 --gtest_filter=-${exhaustive})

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

if(CHESSBOARD_FUZZ)
  foreach(fuzzer IN ITEMS "text_reader;4000" "count_moves;20000")
    list(POP_FRONT fuzzer name runs)
    add_labelled_test(fuzz ${name} ${name}_fuzzer -runs=${runs} -seed=1 -max_len=1024 -verbosity=0
      -dict=${PROJECT_SOURCE_DIR}/fuzz/text.dict)
  endforeach()
endif()
