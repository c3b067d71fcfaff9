// Apart from the driver, so that the solution meets none of its headers.
#include "judge_supplied.h"

#include "solution.c"  // NOLINT(bugprone-suspicious-include)

double chessboard_judge_solve(int** judge_board, int judge_size, int* judge_row_sizes) {
  return movesToChessboard(judge_board, judge_size, judge_row_sizes);
}
