#include "judge/languages/language.hpp"

namespace chessboard::judge {

Language go_language() {
  return {
      .name = "Go",
      .extensions = {".go"},
      .package = "golang-go",
      .version = {"go", "version"},
      .as_function = {{"go", "build", "-o", "driver", "driver.go", "solution.go"}, {"./driver"}},
      .environment = {"CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOPROXY=off"}};
}

}  // namespace chessboard::judge
