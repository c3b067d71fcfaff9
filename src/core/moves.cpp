#include <chessboard/detail/tuning.hpp>
#include <chessboard/solve.hpp>

#include <vector>

namespace chessboard {
namespace {

bool is_binary(const std::vector<std::vector<int>>& cells) {
  int all_bits = 0;
  for (const std::vector<int>& row : cells) {
    for (const int cell : row) all_bits |= cell;
  }
  return (all_bits & ~1) == 0;
}

}  // namespace

Moves count_moves(const Board& board) {
  return board.rows() == 0 ? Moves() : Moves(moves_of(solve(board)));
}

int moves_to_chessboard(const std::vector<std::vector<int>>& cells) {
  if (cells.size() > 1 && !cells[0].empty()) {
    const int moves =
        detail::at_full_speed(cells[0].data(), cells[0].size(), [&cells](const auto& top) {
          return detail::swaps_by_xor(cells, top, [](int a, int b) { return (a | b) == 1; });
        });
    // A count proves that every cell is 0 or 1. A -1 may come before all were read.
    if (moves >= 0 || (moves == detail::impossible && is_binary(cells))) return moves;
  }
  // The slower way throws, and names the place.
  return moves_of(solve(Board::from_cells(cells)));
}

}  // namespace chessboard
