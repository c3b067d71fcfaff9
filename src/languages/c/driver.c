#include <stdio.h>
#include <stdlib.h>

double chessboard_judge_solve(int** board, int size, int* row_sizes);
extern int chessboard_judge_ended, chessboard_judge_minus_one;

// The solution may have a `main` of its own, so the driver runs and exits before any `main`.
__attribute__((weak)) int main(void) { return 0; }

__attribute__((constructor)) static void answer_each(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  FILE* boards = fopen("boards.txt", "r");
  FILE* answers = fopen("answers.txt", "w");
  setvbuf(answers, NULL, _IOLBF, 0);
  fputs("ready\n", answers);
  // NOLINTNEXTLINE(clang-analyzer-security.*): it reads no string.
  for (int n = 0; fscanf(boards, "%d ", &n) == 1;) {
    // Each row is a block of its own, so that the sanitizer sees a read past its end.
    int** rows = malloc(n * sizeof(int*));
    int** board = malloc(n * sizeof(int*));
    int* sizes = malloc(n * sizeof(int));
    for (int r = 0; r < n; r++) {
      board[r] = rows[r] = malloc(n * sizeof(int));
      sizes[r] = n;
      for (int c = 0; c < n; c++) board[r][c] = fgetc(boards) - '0';
    }
    const double value = chessboard_judge_solve(board, n, sizes);
    if (chessboard_judge_minus_one) fprintf(answers, "minus-one %d\n", chessboard_judge_minus_one);
    if (chessboard_judge_ended) fprintf(answers, "step %d\n", chessboard_judge_ended);
    fprintf(answers, "= %.15g\n", value);
    // The solution may have moved or replaced the pointers in `board`.
    for (int r = 0; r < n; r++) free(rows[r]);
    free(rows);
    free(board);
    free(sizes);
  }
  exit(0);
}
