#include "grade/notebook.hpp"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace chessboard::grade {

std::string code_of_notebook(const std::string& text) {
  std::string code;
  try {
    const auto notebook = nlohmann::json::parse(text);
    for (const auto& cell : notebook.at("cells")) {
      if (cell.at("cell_type") != "code") continue;
      code += "# Notebook cell\n";
      for (const auto& part : cell.at("source")) code += part.get<std::string>();
      code += '\n';
    }
  } catch (const nlohmann::json::exception&) {
    throw std::runtime_error("it is a damaged notebook");
  }
  return code;
}

}  // namespace chessboard::grade
