#include "judge/languages/language.hpp"

namespace chessboard::judge {

Language c_language() {
  return {
      .name = "C",
      .extensions = {".c"},
      .package = "gcc",
      .version = {"cc", "--version"},
      .as_function = {{"cc", "-std=gnu11", "-fgnu89-inline", "-O1", "-g1",
                       "-Werror=implicit-function-declaration", "-fsanitize=address,undefined",
                       "-fno-sanitize-recover=all", "-no-pie", "driver.c", "-lm", "-o", "driver"},
                      {"./driver"}},
      .environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=32:print_"
                      "legend=0:verify_asan_link_order=0"}};
}

}  // namespace chessboard::judge
