// The two files of the drivers for C and C++.
#pragma once
// NOLINTBEGIN(modernize-*, clang-analyzer-security.*): this is C too, and its buffers are large
// enough.

#include <stdio.h>
#include <stdlib.h>

static FILE* judge_open(const char* stem, const char* mode) {
  static char held[256];
  const char* const share = getenv("CHESSBOARD_SHARE");
  char name[32];
  snprintf(name, sizeof name, "%s%s.txt", stem, share != NULL ? share : "");
  FILE* const file = fopen(name, mode);
  if (*mode == 'a') setvbuf(file, held, share != NULL ? _IOFBF : _IOLBF, sizeof held);
  return file;
}

// Checks of our own loops would only take time. The rows still get their fences.
#define JUDGE_OWN_LOOP __attribute__((no_sanitize("address", "undefined")))

/// It gives 0 after the last board.
JUDGE_OWN_LOOP static int judge_read_size(FILE* boards) {
  int n = 0;
  for (int sign = 0; (sign = getc_unlocked(boards)) != EOF && sign != ' ';) {
    if (sign != '\n') n = 10 * n + sign - '0';
  }
  return n;
}

JUDGE_OWN_LOOP static void judge_read_row(FILE* boards, int* cells, int n) {
  for (int c = 0; c < n; c++) cells[c] = getc_unlocked(boards) - '0';
}

// NOLINTEND(modernize-*, clang-analyzer-security.*)
