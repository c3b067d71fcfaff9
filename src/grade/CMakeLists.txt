find_package(LibArchive 3.4 REQUIRED)

add_library(chessboard_grade STATIC
  archive.cpp grade.cpp gradebook.cpp students.cpp submission.cpp)
target_link_libraries(chessboard_grade PUBLIC chessboard_run PRIVATE LibArchive::LibArchive)
