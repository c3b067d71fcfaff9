#include "languages/language.hpp"
#include "languages/messages.hpp"
#include "languages/sanitizers.hpp"

namespace chessboard::languages {
namespace {

/// The shared judge_supplied.h, which is found once the empty one is gone. GCC takes its
/// precompiled form only as the first thing that a file includes.
constexpr const char* whole_library = R"(#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include "judge_standard.h"
#endif
#include <cassert>
using namespace std;
)";

void supply(Files& files, const std::string& messages) {
  const std::string& code = files.at("solution.cpp");
  // Code from LeetCode's editor names `vector` with no namespace, so a first try would be wasted.
  const bool is_bare = !mentions(code, {"std", "#include"});
  const bool asks_for_all =
      code.starts_with("#include <bits/stdc++.h>\n") && mentions(code, {"\nusing namespace std;"});
  if (mentions(messages, {"bits/stdc++.h: No such file", "'bits/stdc++.h' file not found"})) {
    files["bits/stdc++.h"] = files.at("judge_standard.h");
  } else if (is_bare || asks_for_all || sanitizers::lacks_a_name(messages)) {
    files.erase("judge_supplied.h");
  }
}

}  // namespace

Language cpp_language() {
  const Words compiler = {"c++", "-std=gnu++2b", "-Wno-narrowing", "-I."};
  return {
      .name = "C++",
      .extensions = {".cpp", ".cc", ".cxx"},
      .package = "g++",
      .version = {"c++", "--version"},
      .as_function = sanitizers::commands(compiler, {"-I{shared}", "driver.cpp", "judge_main.cpp"}),
      .as_program = sanitizers::commands(
          compiler, {"-I{shared}", "-include", "judge_supplied.h", "solution.cpp"}),
      .shared = {.make = sanitizers::with_flags(compiler, {"-xc++-header", "judge_supplied.h"}),
                 .files = {{"judge_supplied.h", whole_library}}},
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

}  // namespace chessboard::languages
