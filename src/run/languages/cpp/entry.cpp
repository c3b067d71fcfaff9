#include "run/languages/language.hpp"
#include "run/languages/messages.hpp"
#include "run/languages/sanitizers.hpp"

namespace chessboard::run {
namespace {

void supply(Files& files, const std::string& messages) {
  // Code from LeetCode's editor names `vector` with no namespace, so a first try would be wasted.
  const bool is_bare = !mentions(files.at("solution.cpp"), {"std", "#include"});
  if (mentions(messages, {"bits/stdc++.h: No such file", "'bits/stdc++.h' file not found"})) {
    files["bits/stdc++.h"] = files.at("judge_standard.h");
  } else if (is_bare || sanitizers::lacks_a_name(messages)) {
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
          .run_environment = sanitizers::run_environment,
          .supply = supply,
          .tidy = sanitizers::tidy,
          .absent_signs = {"no member named 'movesToChessboard'"},
          .needs_main = true,
          .crashes = sanitizers::crashes(),
          .marks = sanitizers::marks,
          .can_trace = true};
}

}  // namespace chessboard::run
