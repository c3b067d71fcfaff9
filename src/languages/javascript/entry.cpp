#include <regex>

#include "format/prose.hpp"
#include "languages/language.hpp"
#include "languages/messages.hpp"

namespace chessboard::languages {
namespace {

/// Drops the lines that speak of Node's own code or of ours.
std::string tidy_javascript(std::string messages) {
  const Words signs = {"(node:",         "at node:",       "at async node:", "Node.js v",
                       "driver.cjs:",    "(ambient.cjs:",  "(modules.cjs:",  "(marks.cjs:",
                       "(leetcode.cjs:", "(libraries.cjs:"};
  format::replace_all(messages, "linked/own.solution.", "solution.");
  // The hand-over moves the columns of the first line.
  static const std::regex column(R"(^(    at .*solution\.[jt]s:\d+):\d+)");
  std::string kept;
  for (const std::string& line : lines_of(messages)) {
    if (!mentions_any(line, signs)) kept += std::regex_replace(line, column, "$1");
  }
  return kept;
}

}  // namespace

Language javascript_language() {
  const auto commands = [](const char* mode, const char* script) {
    return Language::Commands{{"node", "prepare.cjs", mode, "{beside}"},
                              {"node", "--require", "./ambient.cjs", script}};
  };
  const char* const print_folders = R"(
console.log(path.resolve(process.execPath, "../.."));
console.log("program", process.execPath);
console.log((process.env.NODE_PATH ?? "").split(":").join("\n"));)";
  return {
      .name = "JavaScript",
      .extensions = {".js", ".mjs", ".cjs"},
      .package = "nodejs",
      .version = {"node", "--version"},
      .print_folders = {"node", "-e", print_folders},
      .as_function = commands("function", "driver.cjs"),
      .as_program = commands("program", "linked/own.solution.js"),
      .environment =
          {"NODE_PATH+={beside}/node_modules:/usr/share/nodejs:/usr/local/lib/node_modules"},
      .tidy = tidy_javascript,
      .libraries =
          {{{"Cannot find module 'lodash'", "Cannot find package 'lodash'"}, "install node-lodash"},
           {{"Cannot find module '@datastructures-js/", "Cannot find package '@datastructures-js/"},
            "run: npm install -g @datastructures-js/priority-queue @datastructures-js/queue "
            "@datastructures-js/deque"}},
      .marks = {"for (judgeReturn({line});;) return", "(judgeMinusOne({line}), -1)"}};
}

}  // namespace chessboard::languages
