find_package(LibArchive 3.4 REQUIRED)
find_package(Iconv REQUIRED)
find_path(csv_INCLUDE_DIR csv.h REQUIRED)
find_library(csv_LIBRARY csv REQUIRED)

add_library(chessboard_grade STATIC
  archive.cpp grade.cpp gradebook.cpp students.cpp submission.cpp table.cpp uploads.cpp
  worksheet.cpp)
target_include_directories(chessboard_grade SYSTEM PRIVATE ${csv_INCLUDE_DIR})
target_link_libraries(chessboard_grade PUBLIC chessboard_run
  PRIVATE LibArchive::LibArchive Iconv::Iconv ${csv_LIBRARY})
