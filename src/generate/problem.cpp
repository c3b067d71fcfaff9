#include "generate/problem.hpp"

#include <fmt/format.h>

#include <map>
#include <sstream>

#include "format/prose.hpp"

namespace chessboard::generate {
namespace {

const std::map<std::string_view, std::string_view>& texts() {
  static const std::map<std::string_view, std::string_view> by_path = {
#include "texts.inc"
  };
  return by_path;
}

/// It goes into LaTeX as it stands, so it has no character that is special there.
std::string statement() { return std::string(texts().at("statement.txt")); }

}  // namespace

std::string statement_as_comment(std::string_view sign) {
  std::string comment;
  std::istringstream lines(statement());
  for (std::string line; std::getline(lines, line);) {
    comment += fmt::format("{}{}{}\n", sign, line.empty() ? "" : " ", line);
  }
  return comment;
}

std::vector<PackageFile> package_texts() {
  constexpr std::string_view folder = "package/";
  std::vector<PackageFile> files;
  for (const auto& [path, text] : texts()) {
    if (!path.starts_with(folder)) continue;
    files.push_back({std::string(path.substr(folder.size())), std::string(text)});
    format::replace_all(files.back().text, "{statement}", statement());
  }
  return files;
}

}  // namespace chessboard::generate
