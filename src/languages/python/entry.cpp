#include "languages/language.hpp"

namespace chessboard::languages {

Language python_language() {
  // -B leaves no __pycache__ beside the learner's file.
  const auto driver = [](const char* mode) {
    return Language::Commands{.run = {"python3", "-B", "-u", "driver.py", mode, "{beside}"}};
  };
  // A virtual environment is known by the place of its link, so that link is not followed.
  const char* const print_folders = R"(
import os, site, sys
print(sys.prefix, sys.base_prefix, *sys.path, sep="\n")
is_virtual = sys.prefix != sys.base_prefix
print("program", sys.executable if is_virtual else os.path.realpath(sys.executable))
print("set PYTHONPATH=" + os.environ.get("PYTHONPATH", ""))
print("set PYTHONUSERBASE=" + site.getuserbase()))";
  return {
      .name = "Python",
      .extensions = {".py"},
      .comment = "#",
      .package = "python3",
      .version = {"python3", "--version"},
      .print_folders = {"python3", "-B", "-c", print_folders},
      .as_function = driver("function"),
      .as_program = driver("program"),
      .environment = {"PYTHONIOENCODING=utf-8:backslashreplace", "PYTHONHASHSEED=0"},
      .libraries = {{{"No module named 'numpy'"}, "install python3-numpy"},
                    {{"No module named 'sortedcontainers'",
                      "name 'sortedcontainers' is not defined", "name 'SortedList' is not defined",
                      "name 'SortedDict' is not defined", "name 'SortedSet' is not defined"},
                     "install python3-sortedcontainers"}},
      .dialect_note =
          "This file looks like Python 2 and failed as Python 3, so it was judged with Python 2's "
          "meaning: / rounds ints down, xrange and izip exist, and range, zip, map, filter and a "
          "dict's "
          "methods give lists. Syntax that only Python 2 has, such as print without parentheses, "
          "is not "
          "supported."};
}

}  // namespace chessboard::languages
