#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <regex>

#include "format/prose.hpp"
#include "languages/language.hpp"
#include "languages/messages.hpp"
#include "languages/syntax.hpp"

namespace chessboard::languages {
namespace {

/// Drops the lines that speak of Node's own code or of ours.
std::string tidy_javascript(std::string messages) {
  static const std::regex ours(
      R"(^    at (.*[( ])?(node:|(driver|ambient|modules|trace|leetcode|libraries)\.cjs:|judgeCall \())"
      R"(|^Node\.js v\d|^\(node:\d+\) )");
  format::replace_all(messages, "linked/own.solution.", "solution.");
  // The hand-over moves the columns of the first line.
  static const std::regex column(R"(^(    at .*solution\.[jt]s:\d+):\d+)");
  constexpr std::size_t longest_frame = 300;
  std::string kept;
  for (const std::string& line : lines_of(messages)) {
    if (!std::regex_search(line.substr(0, longest_frame), ours))
      kept += std::regex_replace(line, column, "$1");
  }
  return kept;
}

/// Tells the scripts what the parser sees.
void supply_javascript(const Language& language, Files& files, const std::string& /*messages*/) {
  const std::string& code = files.at(language.solution_file());
  const Words words = words_in(code, language);
  const auto is_there = [&](std::string_view word) { return has_word(words, word); };
  // Most code has none of these, and need not wait for the query.
  const std::array signs = {"import", "export", "require", "use strict"};
  if (std::none_of(signs.begin(), signs.end(), is_there) && !code.starts_with("#!")) return;
  const Syntax syntax(code, language);
  Words imports;
  for (const Node& name : syntax.all("import")) imports.emplace_back(name.text);
  // A first line with #!, and "use strict", must stay first.
  const Nodes& top = syntax.all("top");
  const auto first = std::find_if(top.begin(), top.end(),
                                  [&](const Node& node) { return !syntax.is("opening", node); });
  const nlohmann::json facts = {{"isModule", !syntax.all("module").empty()},
                                {"imports", imports},
                                {"opening", code.substr(0, first == top.end() ? 0 : first->begin)}};
  files["syntax.json"] = facts.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Templates javascript_probes() {
  return {{"step", "judgeTrace.line({line}) && judgeTrace.values({ {variables}})"},
          {"enter", R"(judgeTrace.enter("{name}") && judgeTrace.values({ {arguments}}))"},
          {"body",
           "{ {enter}; try { {code} judgeTrace.gave(); } catch (judgeError) { "
           "throw judgeTrace.raise(judgeError); } finally { judgeTrace.leave(); } }"},
          {"body.short",
           "{ {enter}; try { {step}; return judgeTrace.gave(({code})); } catch (judgeError) { "
           "throw judgeTrace.raise(judgeError); } finally { judgeTrace.leave(); } }"},
          {"statement", ";{step}; {code}"},
          {"lone", "{ {step}; {code} }"},
          {"condition", "({step}, {code})"},
          {"value", " judgeTrace.gave(({code}))"},
          {"try", "{ try {code} catch (judgeError) { throw judgeTrace.raise(judgeError); } }"},
          {"catch", "{ judgeTrace.caught(); {code} }"},
          {"variable", R"("{code}": () => {code}, )"}};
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
      .supply = supply_javascript,
      .tidy = tidy_javascript,
      .libraries =
          {{{"Cannot find module 'lodash'", "Cannot find package 'lodash'"}, "install node-lodash"},
           {{"Cannot find module '@datastructures-js/", "Cannot find package '@datastructures-js/"},
            "run: npm install -g @datastructures-js/priority-queue @datastructures-js/queue "
            "@datastructures-js/deque"}},
      .probes = javascript_probes(),
      .compile_with_probes = {"probed"},
      .traces_programs = false};
}

}  // namespace chessboard::languages
