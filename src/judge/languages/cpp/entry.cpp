#include "judge/languages/language.hpp"
#include "judge/languages/messages.hpp"
#include "judge/languages/sanitizers.hpp"

namespace chessboard::judge {
namespace {

void supply(Files& files, const std::string& messages) {
  if (mentions(messages, {"bits/stdc++.h: No such file", "'bits/stdc++.h' file not found"})) {
    files["bits/stdc++.h"] = files.at("judge_standard.h");
  } else if (sanitizers::lacks_a_name(messages)) {
    files["judge_supplied.h"] =
        "#include <bits/stdc++.h>\n#include <cassert>\nusing namespace std;\n";
  }
}

}  // namespace

Language cpp_language() {
  const Words compiler = {"c++", "-std=gnu++2b", "-Wno-narrowing", "-I."};
  return {.name = "C++",
          .extensions = {".cpp", ".cc", ".cxx"},
          .package = "g++",
          .version = {"c++", "--version"},
          .as_function = sanitizers::commands(compiler, {"driver.cpp", "judge_main.cpp"}),
          .as_program =
              sanitizers::commands(compiler, {"-include", "judge_supplied.h", "solution.cpp"}),
          .environment = sanitizers::environment(),
          .supply = supply,
          .tidy = sanitizers::tidy};
}

}  // namespace chessboard::judge
