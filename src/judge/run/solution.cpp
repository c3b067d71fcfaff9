#include "judge/run/solution.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "format/prose.hpp"

namespace chessboard::judge {
namespace {

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

/// What an editor's plugin would send to LeetCode. The other lines stay, empty, for their numbers.
std::string marked_part(const std::string& code) {
  const auto starts = [](const std::string& text) {
    return has(text, "@lc code=start") || has(text, "@lc code=begin");
  };
  if (!starts(code)) return code;
  std::string part;
  std::istringstream lines(code);
  bool is_inside = false;
  for (std::string line; std::getline(lines, line); part += '\n') {
    if (has(line, "@lc code=")) {
      is_inside = starts(line);
    } else if (is_inside) {
      part += line;
    }
  }
  return part;
}

}  // namespace

Solution solution_of(std::string name, const Language& language, std::string code,
                     std::optional<Form> asked) {
  if (code.starts_with("\uFEFF")) code.erase(0, 3);
  format::replace_all(code, "\r\n", "\n");
  format::replace_all(code, "\r", "\n");
  if (!asked) code = marked_part(code);
  const Form form = asked.value_or(has(code, language.function) ? Form::function : Form::program);
  return {std::move(name), &language, std::move(code), form, asked.has_value()};
}

Solution executable(std::string name, std::optional<Form> asked) {
  namespace fs = std::filesystem;
  static const Language any = {.as_program = {.run = {"{file}"}}};
  const fs::file_status status = fs::status(name);
  if (!fs::exists(status)) throw std::runtime_error(name + ": No such file or directory");
  if (!fs::is_regular_file(status) ||
      (status.permissions() & fs::perms::owner_exec) == fs::perms::none) {
    throw std::runtime_error(fmt::format(
        "{} is in an unsupported language; the judge compiles {}\nIn any other language, give a "
        "whole program that reads a board from standard input, and set its run bit (chmod +x).",
        name, known_extensions()));
  }
  return {std::move(name), &any, "", asked.value_or(Form::program), true};
}

}  // namespace chessboard::judge
