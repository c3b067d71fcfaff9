# Libraries for WebAssembly: the system's headers, compiled along with our code. They are reached
# through links, because their own folder also holds the host's C library.
function(link_headers target header)
  cmake_path(GET header PARENT_PATH folder)
  find_path(${folder}_INCLUDE_DIR ${header} PATHS /usr/include /usr/local/include
    PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
  file(CREATE_LINK ${${folder}_INCLUDE_DIR}/${folder} ${PROJECT_BINARY_DIR}/include/${folder}
    SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/include)
endfunction()

link_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)
link_headers(utf8::cpp utf8/checked.h)
link_headers(fmt::fmt fmt/format.h)
# With a fixed separator, fmt leaves out the C++ locale library.
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','")
