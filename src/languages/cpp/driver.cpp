#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <new>
#include <string>

#include "judge_driver.h"

// For a solution with no `main` of its own. The driver runs and exits before any `main`.
[[gnu::weak]] int main() {}

namespace chessboard_judge {
namespace {

std::FILE* answers = nullptr;
std::string* answer = nullptr;

// Checks of our own loop would only take time. The rows still get their fences.
__attribute__((no_sanitize("address", "undefined"))) void read_cells(std::FILE* boards, int* cells,
                                                                     int n) {
  char digits[128];  // NOLINT(modernize-avoid-c-arrays)
  if (std::fread(digits, n, 1, boards) != 1) std::_Exit(1);
  for (int c = 0; c < n; ++c) cells[c] = digits[c] - '0';
}

}  // namespace

void keep_answer(long long integer) { *answer = std::to_string(integer); }
void keep_answer(const char* text) { *answer = text; }

void answer_each(void (*solve)(Board& board)) {
  answers = std::fopen("answers.txt", "a");
  answer = new std::string;  // This file's own globals may not be made yet.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::setvbuf(answers, nullptr, _IOLBF, BUFSIZ);
  std::cout << std::unitbuf;
  std::set_new_handler([] {
    std::fputs("memory\n", answers);
    std::_Exit(1);
  });
  std::FILE* const boards = std::fopen("boards.txt", "r");
  const bool is_traced = std::getenv("CHESSBOARD_TRACE") != nullptr;
  std::fputs(solve != nullptr ? "ready\n" : "absent\n", answers);
  // NOLINTNEXTLINE(clang-analyzer-security.*): it reads no string.
  for (int n = 0; solve != nullptr && std::fscanf(boards, "%d ", &n) == 1;) {
    Board board(n, std::vector<int>(n));
    for (std::vector<int>& row : board) read_cells(boards, row.data(), n);
    const Board given = is_traced ? board : Board();
    solve(board);
    if (is_traced && board != given) std::fputs("changed\n", answers);
    std::fprintf(answers, "= %s\n", answer->c_str());
  }
  std::exit(0);
}

}  // namespace chessboard_judge
