#include "judge/languages/language.hpp"

namespace chessboard::judge {

Language cpp_language() {
  return {
      .name = "C++",
      .extensions = {".cpp", ".cc", ".cxx"},
      .package = "g++",
      .version = {"c++", "--version"},
      .as_function = {{"c++", "-std=gnu++2b", "-O1", "-g1", "-w", "-fsanitize=address,undefined",
                       "-fno-sanitize-recover=all", "-no-pie", "driver.cpp", "-o", "driver"},
                      {"./driver"}},
      .environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=32:print_"
                      "legend=0:verify_asan_link_order=0"}};
}

}  // namespace chessboard::judge
