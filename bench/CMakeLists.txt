find_package(benchmark REQUIRED)

add_executable(library_bench bare_read.cpp library.cpp)
target_compile_options(library_bench PRIVATE -O2) # As a caller would build the headers.
target_include_directories(library_bench PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(library_bench PRIVATE chessboard_generate benchmark::benchmark)

# The corner-XOR loop's speed halves with the level or with where its code happens to lie. So the
# baselines are built in several ways, and the fastest counts.
foreach(level IN ITEMS O2 O3)
  foreach(alignment IN ITEMS 16 32 64)
    set(name baselines_${level}_${alignment})
    add_library(${name} OBJECT baselines.cpp)
    target_compile_options(${name} PRIVATE -${level} -falign-loops=${alignment})
    target_link_libraries(${name} PRIVATE chessboard_format)
    target_link_libraries(library_bench PRIVATE ${name})
  endforeach()
endforeach()

add_executable(decode_picture decode_picture.cpp)
target_link_libraries(decode_picture PRIVATE chessboard_picture)

add_executable(cin_solver cin_solver.cpp)
target_link_libraries(cin_solver PRIVATE baselines_O3_64 chessboard_format)
