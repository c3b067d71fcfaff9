// Apart from the driver, so that the solution meets none of its headers.
#include "judge_supplied.h"

// The marks. A cleanup runs after the returned value is computed, so the outer function's is last.
typedef int JudgeLine;
JudgeLine chessboard_judge_ended, chessboard_judge_minus_one;
static inline void judge_end(const JudgeLine* line) { chessboard_judge_ended = *line; }
static inline int judge_minus_one(JudgeLine line) {
  if (chessboard_judge_minus_one == 0) chessboard_judge_minus_one = line;
  return -1;
}

#include "solution.c"  // NOLINT(bugprone-suspicious-include)

double chessboard_judge_solve(int** judge_board, int judge_size, int* judge_row_sizes) {
  return movesToChessboard(judge_board, judge_size, judge_row_sizes);
}
