find_package(JPEG REQUIRED)
find_package(PNG 1.6 REQUIRED)

add_library(chessboard_picture STATIC
  bands.cpp cells.cpp cut.cpp grid.cpp jpeg.cpp picture.cpp png.cpp restore.cpp)
target_link_libraries(chessboard_picture PUBLIC chessboard_format PRIVATE JPEG::JPEG PNG::PNG)
