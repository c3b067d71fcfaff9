#include "judge/languages/language.hpp"

namespace chessboard::judge {

Language javascript_language() {
  return {.name = "JavaScript",
          .extensions = {".js", ".mjs", ".cjs"},
          .package = "nodejs",
          .version = {"node", "--version"},
          .as_function = {{"node", "driver.cjs", "--check"}, {"node", "driver.cjs"}},
          .environment = {"NODE_PATH+=/usr/share/nodejs"}};
}

}  // namespace chessboard::judge
