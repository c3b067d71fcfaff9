#include <stdio.h>
#include <stdlib.h>

#include "judge_files.h"

double chessboard_judge_solve(int** board, int size, int* row_sizes);

// The solution may have a `main` of its own, so the driver runs and exits before any `main`.
__attribute__((weak)) int main(void) { return 0; }

// Reads the cells again. Of the pointers in `board`, only those in `rows` are safe to follow.
static int has_changed(int** board, int** rows, int n, FILE* boards) {
  int is_same = fseek(boards, (long)-n * n, SEEK_CUR) == 0;
  for (int r = 0; r < n; r++) {
    int is_ours = 0;
    for (int k = 0; k < n; k++) is_ours |= board[r] == rows[k];
    for (int c = 0; c < n; c++) is_same &= fgetc(boards) - '0' == (is_ours ? board[r][c] : -1);
  }
  return !is_same;
}

__attribute__((constructor)) static void answer_each(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  FILE* boards = judge_open("boards", "r");
  FILE* answers = judge_open("answers", "a");
  const int is_traced = getenv("CHESSBOARD_TRACE") != NULL;
  fputs("ready\n", answers);
  for (int n = 0; (n = judge_read_size(boards)) > 0;) {
    // Each row is a block of its own, so that the sanitizer sees a read past its end.
    int** rows = malloc(n * sizeof(int*));
    int** board = malloc(n * sizeof(int*));
    int* sizes = malloc(n * sizeof(int));
    for (int r = 0; r < n; r++) {
      board[r] = rows[r] = malloc(n * sizeof(int));
      sizes[r] = n;
      judge_read_row(boards, board[r], n);
    }
    const double value = chessboard_judge_solve(board, n, sizes);
    if (is_traced && has_changed(board, rows, n, boards)) fputs("changed\n", answers);
    // The first form is only faster.
    if (value > -1e9 && value < 1e9 && value == (int)value) {
      fprintf(answers, "= %d\n", (int)value);
    } else {
      fprintf(answers, "= %.15g\n", value);
    }
    // The solution may have moved or replaced the pointers in `board`.
    for (int r = 0; r < n; r++) free(rows[r]);
    free(rows);
    free(board);
    free(sizes);
  }
  exit(0);
}
