find_package(PNG 1.6 REQUIRED)

add_library(chessboard_picture STATIC bands.cpp grid.cpp picture.cpp png.cpp)
target_link_libraries(chessboard_picture PUBLIC chessboard_format PRIVATE PNG::PNG)
