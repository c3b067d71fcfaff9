#pragma once

#include <string>

namespace chessboard::grade {

/// A Jupyter notebook's code cells, each below the line by which Python's driver knows a cell.
/// Throws std::runtime_error if it is damaged.
std::string code_of_notebook(const std::string& text);

}  // namespace chessboard::grade
