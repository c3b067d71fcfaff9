#include "judge/languages/language.hpp"

namespace chessboard::judge {

Language python_language() {
  return {.name = "Python",
          .extensions = {".py"},
          .package = "python3",
          .version = {"python3", "--version"},
          .as_function = {{"python3", "driver.py", "--check"}, {"python3", "-u", "driver.py"}},
          .as_program = {{"python3", "driver.py", "--check"}, {"python3", "solution.py"}},
          .environment = {"PYTHONIOENCODING=utf-8:backslashreplace", "PYTHONHASHSEED=0"}};
}

}  // namespace chessboard::judge
