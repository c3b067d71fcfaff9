// A program written against release 0.1.0. It must build and pass unchanged in every later one.
#include <chessboard/chessboard.hpp>
#include <chessboard/leetcode.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

using namespace chessboard;
using namespace std;

int main() {  // NOLINT(bugprone-exception-escape)
  const array<vector<vector<int>>, 3> cells = {
      {{{0, 1, 1}, {1, 0, 0}, {1, 0, 0}}, {{0, 1}, {1, 1}}, {{1, 0}, {1, 0}}}};
  array<int, 3> moves{};
  transform(cells.begin(), cells.end(), moves.begin(), chessboard::moves_to_chessboard);
  vector<Board> boards;
  transform(cells.begin(), cells.end(), back_inserter(boards), Board::from_cells);
  array<Answer, 3> answers;
  transform(boards.begin(), boards.end(), answers.begin(), chessboard::solve);

  Solver solver(3);
  Board board = boards[0];
  for (size_t r = 0; r < board.rows(); ++r) solver.add_row(board.row(r));
  for (const Swap& swap : get<Plan>(answers[0]).swaps) board.apply(swap);

  const bool works = moves == array{2, -1, -1} && solver.answer() == answers[0] &&
                     get<Plan>(solve(board)).swaps.empty() &&
                     holds_alternative<OddRectangle>(answers[1]) &&
                     get<UnbalancedLine>(answers[2]).axis == Axis::column &&
                     equal(boards.begin(), boards.end(), answers.begin(),
                           [](auto& b, auto& answer) { return verify(b, answer).valid; }) &&
                     to_string(Solution().movesToChessboard(cells[0])) == "2";
  return works ? EXIT_SUCCESS : EXIT_FAILURE;
}
