// Boards as tests write them: "0110/1001".
#pragma once

#include <chessboard/board.hpp>

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace chessboard {

using Cells = std::vector<std::vector<int>>;

inline Board board_of(std::string_view text) {
  Cells cells(1);
  for (const char symbol : text) {
    if (symbol == '/') {
      cells.emplace_back();
    } else {
      cells.back().push_back(symbol - '0');
    }
  }
  return Board::from_cells(cells);
}

inline Cells cells_of(const Board& board) {
  Cells cells(board.rows(), std::vector<int>(board.columns()));
  for (std::size_t r = 0; r < board.rows(); ++r) {
    for (std::size_t c = 0; c < board.columns(); ++c) cells[r][c] = board.at(r, c) ? 1 : 0;
  }
  return cells;
}

inline std::string text_of(const Board& board) {
  std::string text;
  for (const auto& row : cells_of(board)) {
    if (!text.empty()) text += '/';
    for (const int cell : row) text += cell == 1 ? '1' : '0';
  }
  return text;
}

}  // namespace chessboard
