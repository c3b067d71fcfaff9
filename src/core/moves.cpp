#include <chessboard/count_moves.hpp>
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

int moves_to_chessboard(const std::vector<std::vector<int>>& cells) {
  if (!cells.empty() && !cells[0].empty()) {
    const Moves moves = detail::at_full_speed(cells[0], [&cells](const auto& top) {
      const int corner = cells[0][0] & 1;
      return detail::fewest_swaps(cells, top, detail::Colours<int>{corner, 1 - corner});
    });
    // A count proves that every cell is 0 or 1. A -1 may come before all were read.
    if (moves || (moves == -1 && is_binary(cells))) return moves.value_or(-1);
  }
  // The slower way throws, and names the place.
  return moves_of(solve(Board::from_cells(cells)));
}

}  // namespace chessboard
