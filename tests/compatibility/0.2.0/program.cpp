// A program that uses every public name of release 0.2.0. It must build and pass in every later
// one.
#include <chessboard/answer.hpp>
#include <chessboard/board.hpp>
#include <chessboard/chessboard.hpp>
#include <chessboard/count_moves.hpp>
#include <chessboard/leetcode.hpp>
#include <chessboard/repair.hpp>
#include <chessboard/rows_of.hpp>
#include <chessboard/solve.hpp>
#include <chessboard/to_board.hpp>
#include <chessboard/verify.hpp>
#include <chessboard/version.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>

using namespace chessboard;
using namespace std;

static_assert(CHESSBOARD_VERSION >= 200);
static_assert(CHESSBOARD_VERSION_MAJOR + CHESSBOARD_VERSION_MINOR + CHESSBOARD_VERSION_PATCH > 0);

constexpr array<int, 9> flat = {0, 1, 1, 1, 0, 0, 1, 0, 0};
static_assert(count_moves(rows_of(flat.data(), 3, 3)) == 2);
static_assert(count_moves(rows_of(flat.data(), 2, 2, 3)) == 0);
static_assert(noexcept(count_moves(rows_of(flat.data(), 3, 3))));

bool grids_work() {
  using Cells = vector<vector<int>>;
  const Cells cells = {{0, 1, 1}, {1, 0, 0}, {1, 0, 0}};
  const vector<string> digits = {"011", "100", "100"};
  const optional<int> count = count_moves(cells);
  return count == 2 && count_moves(digits) == 2 && moves_to_chessboard(cells) == 2 &&
         Solution().movesToChessboard(cells) == 2 && to_board(digits) == Board::from_cells(cells);
}

bool boards_work() {
  Board board(2, 3);
  board.set(0, 2, true);
  board.apply(Swap{.axis = Axis::row, .a = 0, .b = 1});
  const PackedRow row = board.row(1);
  return board.rows() == 2 && board.columns() == 3 && board.at(1, 2) && row[0] == 4 &&
         board == Board::from_packed(3, {0, 4}) && to_string(board).starts_with("000");
}

bool answers_work() {
  const Board board = Board::from_packed(3, {6, 1, 1});
  Solver solver(3);
  solver.add_row(board.row(0));
  solver.add_rows(array<uint64_t, 2>{1, 1});
  const Answer answer = solver.answer();
  const Check wrong = verify(board, Plan{.swaps = {}});
  return answer == solve(board) && moves_of(answer) == 2 && verify(board, answer) &&
         to_string(answer).starts_with("swap") && !wrong.valid && !wrong.reason.empty() &&
         verify(Board::from_packed(2, {2, 3}), OddRectangle{.rows = {0, 1}, .columns = {0, 1}}) &&
         verify(Board(2, 2), UnbalancedLine{.axis = Axis::column, .index = 1, .ones = 0});
}

bool repair_works() {
  const optional<vector<Flip>> flips = repair(Board::from_packed(4, {7, 6, 9, 9}));
  return flips == vector{Flip{.row = 0, .column = 0}};
}

int main() {  // NOLINT(bugprone-exception-escape)
  const array checks = {grids_work(), boards_work(), answers_work(), repair_works()};
  return count(checks.begin(), checks.end(), false) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
