#include <regex>

#include "judge/languages/language.hpp"

namespace chessboard::judge {
namespace {

/// Whether the code has LeetCode's Python 2 template or one of that version's own words, and no
/// function with Python 3's annotations.
bool looks_like_python_2(std::string_view code) {
  static const std::regex sign(
      R"(class Solution ?\(object\)|\b(xrange|izip|raw_input|iteritems|itervalues|maxint)\b|)"
      R"((^|\n)[ \t]{0,80}print [\w"'])");
  static const std::regex annotation(R"(\bdef \w{1,80}\([^()]{0,200}\) ?->)");
  return std::regex_search(code.begin(), code.end(), sign) &&
         !std::regex_search(code.begin(), code.end(), annotation);
}

}  // namespace

Language python_language() {
  // -B leaves no __pycache__ beside the learner's file.
  const auto driver = [](const char* mode) {
    return Words{"python3", "-B", "-u", "driver.py", mode, "{beside}"};
  };
  constexpr std::string_view sorted = "python3-sortedcontainers";
  return {.name = "Python",
          .extensions = {".py"},
          .comment = "#",
          .package = "python3",
          .version = {"python3", "--version"},
          .as_function = {driver("check"), driver("function")},
          .as_program = {driver("check"), driver("program")},
          .environment = {"PYTHONIOENCODING=utf-8:backslashreplace", "PYTHONHASHSEED=0"},
          .libraries = {{"No module named 'sortedcontainers'", sorted},
                        {"name 'sortedcontainers' is not defined", sorted},
                        {"name 'SortedList' is not defined", sorted},
                        {"name 'SortedDict' is not defined", sorted},
                        {"name 'SortedSet' is not defined", sorted}},
          .dialect = Language::Dialect{
              .fits = looks_like_python_2,
              .environment = {"CHESSBOARD_PYTHON_2=1"},
              .note = "This file looks like Python 2 and failed as Python 3, so it was judged with "
                      "Python 2's meaning: / rounds ints down, xrange and izip exist, and range, "
                      "zip, map, filter and a dict's methods give lists. Syntax that only Python 2 "
                      "has, such as print without parentheses, is not supported."}};
}

}  // namespace chessboard::judge
