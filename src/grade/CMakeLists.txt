find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_path(MINIZIP_INCLUDE_DIR minizip/unzip.h REQUIRED)
# Every subcommand would pay for the start of a shared library.
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)

add_library(chessboard_grade STATIC archive.cpp grade.cpp gradebook.cpp notebook.cpp students.cpp submission.cpp)
target_include_directories(chessboard_grade SYSTEM PRIVATE ${MINIZIP_INCLUDE_DIR})
target_link_libraries(chessboard_grade
  PUBLIC chessboard_run PRIVATE ${MINIZIP_LIBRARY} ZLIB::ZLIB Iconv::Iconv)
