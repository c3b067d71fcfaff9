// LeetCode's implicit includes.
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

#define MIN(a, b) (((a) < (b)) ? (a) : (b))
#define MAX(a, b) (((a) > (b)) ? (a) : (b))

static double chessboard_judge_solve(int** board, int board_size, int* row_sizes);

// This stands above the solution, out of reach of its macros.
int main(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  FILE* boards = fopen("boards.txt", "r");
  FILE* answers = fopen("answers.txt", "w");
  setvbuf(answers, NULL, _IOLBF, 0);
  fputs("ready\n", answers);
  char* line = NULL;
  size_t capacity = 0;
  while (getline(&line, &capacity, boards) > 0) {
    char* cell = NULL;
    const int n = (int)strtol(line, &cell, 10);
    // Each row is a block of its own, so that the sanitizer sees a read past its end.
    int** rows = malloc(n * sizeof(int*));
    int** board = malloc(n * sizeof(int*));
    int* sizes = malloc(n * sizeof(int));
    for (int r = 0; r < n; r++) {
      board[r] = rows[r] = malloc(n * sizeof(int));
      sizes[r] = n;
      for (int c = 0; c < n; c++) board[r][c] = *++cell - '0';
    }
    fprintf(answers, "= %.15g\n", chessboard_judge_solve(board, n, sizes));
    // The solution may have moved or replaced the pointers in `board`.
    for (int r = 0; r < n; r++) free(rows[r]);
    free(rows);
    free(board);
    free(sizes);
  }
  free(line);
  return 0;
}

#define main solution_main
#include "solution.c"  // NOLINT(bugprone-suspicious-include)

static double chessboard_judge_solve(int** board, int board_size, int* row_sizes) {
  return movesToChessboard(board, board_size, row_sizes);
}
