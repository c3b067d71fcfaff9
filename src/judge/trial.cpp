#include "judge/trial.hpp"

#include <chessboard/solve.hpp>

namespace chessboard::judge {

Trial::Trial(const Board& cells) : board(cells), n(board.rows()) {
  for (std::size_t k = 0; k < n; ++k) {
    first_column.add(board.at(k, 0));
    first_row.add(board.at(0, k));
  }
  const Answer right = solve(board);
  expected = moves_of(right);
  const auto down = best_target(first_column);
  const auto across = best_target(first_row);
  if (expected >= 0) {
    part = Part::count;
    kind = static_cast<Kind>((down->swaps > 0 ? 1 : 0) + (across->swaps > 0 ? 2 : 0));
    return;
  }
  kind = Kind::several_faults;
  if (std::holds_alternative<UnbalancedLine>(right)) {
    part = Part::balance;
    if (down || across) kind = down ? Kind::unbalanced_row : Kind::unbalanced_column;
  } else if (down && across) {
    part = Part::rectangles;
    kind = Kind::odd_rectangle;
  }
}

}  // namespace chessboard::judge
