#pragma once

#include <chessboard/repair.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace chessboard {

using Flips = std::vector<Flip>;

/// Two solvable boards differ in at least min(m, n) cells. So one that is at most this many flips
/// away is the only one so near.
inline std::size_t most_flips(const Board& board) {
  return (std::min(board.rows(), board.columns()) - 1) / 2;
}

inline Board flipped(Board board, const Flips& flips) {
  for (const auto& [row, column] : flips) board.set(row, column, !board.at(row, column));
  return board;
}

}  // namespace chessboard
